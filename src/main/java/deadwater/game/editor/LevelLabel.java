package deadwater.game.editor;

/** The words that a maker can put on a level. */
public enum LevelLabel {
    NAME("Name"),
    AUTHOR("Made by");

    private final String title;

    LevelLabel(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public String of(Draft draft) {
        return this == NAME ? draft.name() : draft.author();
    }

    Draft written(Draft draft, String text) {
        return this == NAME ? draft.withWords(text, draft.author()) : draft.withWords(draft.name(), text);
    }
}

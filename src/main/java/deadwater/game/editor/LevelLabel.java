package deadwater.game.editor;

import deadwater.base.text.Text;

/** The text fields of a level. */
public enum LevelLabel {
    NAME(Text.EDITOR_LABEL_NAME),
    AUTHOR(Text.EDITOR_LABEL_AUTHOR);

    private final Text title;

    LevelLabel(Text title) {
        this.title = title;
    }

    public String title() {
        return title.get();
    }

    public String of(Draft draft) {
        return this == NAME ? draft.name() : draft.author();
    }

    Draft written(Draft draft, String text) {
        return this == NAME ? draft.withWords(text, draft.author()) : draft.withWords(draft.name(), text);
    }
}

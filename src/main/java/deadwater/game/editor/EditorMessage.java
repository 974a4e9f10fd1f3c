package deadwater.game.editor;

/** Something that the maker should be told once. It stands until the draft next changes. */
public record EditorMessage(Tone tone, String sentence) {
    public enum Tone {
        SAVED,
        NEWS,
        /** What was asked for cannot be done. */
        REFUSED,
        /** The disk would not take the work. */
        FAILED
    }

    public static EditorMessage news(String sentence) {
        return new EditorMessage(Tone.NEWS, sentence);
    }

    public static EditorMessage refusal(String sentence) {
        return new EditorMessage(Tone.REFUSED, sentence);
    }
}

package deadwater.game.editor;

import deadwater.base.UserText;

/** A message for the user, which is shown until the draft next changes. */
public record EditorMessage(Tone tone, String sentence) {
    public enum Tone {
        SAVED,
        NEWS,
        /** What was asked for cannot be done. */
        REFUSED,
        /** The work could not be written. */
        FAILED
    }

    public static EditorMessage news(String sentence) {
        return new EditorMessage(Tone.NEWS, sentence);
    }

    public static EditorMessage refusal(String sentence) {
        return new EditorMessage(Tone.REFUSED, sentence);
    }

    static EditorMessage failure(String sentence) {
        return new EditorMessage(Tone.FAILED, UserText.printable(sentence));
    }
}

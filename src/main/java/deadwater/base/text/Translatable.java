package deadwater.base.text;

/** The methods of the generated enum {@link Text}. Keep the key in a constant, and not its text, which can change. */
public sealed interface Translatable permits Text {
    int ordinal();

    /** The text in the current language. Allocates nothing. */
    default String get() {
        return Language.current().text(ordinal());
    }

    /** The text with its arguments filled in. It allocates, so call it when the state changes and not for each frame. */
    default String with(Object... arguments) {
        return Language.current().format(ordinal(), arguments);
    }
}

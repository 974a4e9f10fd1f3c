package deadwater.base;

/** Something that a user typed or saved cannot be used. The message names the cause, and is all that they see. */
public class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message may quote the input: it is made safe to print. */
    public BadInput(String message) {
        super(UserText.printable(message));
    }
}

package deadwater.rules.format;

import deadwater.base.BadInput;
import deadwater.base.UserText;

/** Text from a level file that knows where it stood, so that a fault found later can name the place. */
public record Line(String source, int number, String text) {
    private static final int MAX_QUOTED = 40;

    Line saying(String newText) {
        return new Line(source, number, newText);
    }

    BadInput fault(String cause) {
        return new BadInput(source + ":" + number + ": " + cause);
    }

    /** Input as a message shows it. A line can be a megabyte long. */
    public static String quote(String input) {
        return "'"
                + UserText.revealed(UserText.shortened(input, MAX_QUOTED, "...").replace('\t', ' ')) + "'";
    }
}

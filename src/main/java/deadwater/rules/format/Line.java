package deadwater.rules.format;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.text.Text;

/** A line of a level file with its source and number, so that an error can name the place. */
public record Line(String source, int number, String text) {
    private static final int MAX_QUOTED = 40;

    Line withText(String newText) {
        return new Line(source, number, newText);
    }

    BadInput fault(String cause) {
        return new BadInput(Text.LEVEL_FAULT_AT_LINE.with(source, number, cause));
    }

    /** Quotes input for a message, shortened because a line can be a megabyte long. */
    public static String quote(String input) {
        return Text.LEVEL_QUOTED.with(
                UserText.revealed(UserText.shortened(input, MAX_QUOTED, "...").replace('\t', ' ')));
    }
}

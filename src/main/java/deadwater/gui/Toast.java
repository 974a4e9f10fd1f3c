package deadwater.gui;

import deadwater.base.UserText;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.TextBlock;

/** A confirmation or an error, which lies over the top of the window until the next key or click. */
record Toast(String words, boolean isComplaint) {
    private static final double WIDEST = 520;
    private static final double PADDING = 12;
    private static final int LONGEST = 400;

    /** Returns the box that it covers. */
    Box paint(Pen pen, double width) {
        double room = Math.min(WIDEST, width - PADDING);
        TextBlock text = pen.balanced(UserText.shortened(words, LONGEST, "…"), 15, Colour.INK, room - 2 * PADDING);
        Box card = new Box((width - room) / 2, 6, room, Math.max(50, text.height() + 2 * PADDING));
        pen.fill(Colour.BLACK.faded(0.4), card.moved(0, 3).grown(1).rounded(PADDING));
        pen.fill(isComplaint ? new Colour(0xffb4ab) : Colour.TEXT, card.rounded(PADDING));
        text.centredIn(card);
        return card;
    }
}

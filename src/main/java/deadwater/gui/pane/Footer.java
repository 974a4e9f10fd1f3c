package deadwater.gui.pane;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.keys.KeyTip;
import java.util.List;

/** The strip under the panes of a desktop, which lists the keys that work now and are not named on a button. */
public record Footer(Pen pen, double width) {
    public static final int HEIGHT = 52;
    private static final int CAP_HEIGHT = 22;
    private static final int PADDING = 6;
    private static final int GAP = 16;
    private static final Colour CAP = new Colour(0x22384c);

    public void paint(List<KeyTip> tips) {
        if (widthOf(tips) <= width) {
            paintLine(tips, (HEIGHT - CAP_HEIGHT) / 2.0);
        } else {
            int half = tips.size() / 2;
            paintLine(tips.subList(0, half), 3);
            paintLine(tips.subList(half, tips.size()), CAP_HEIGHT + 6);
        }
    }

    private void paintLine(List<KeyTip> tips, double top) {
        double x = (width - widthOf(tips)) / 2;
        for (KeyTip tip : tips) {
            Box cap = new Box(x, top, key(tip).width() + 2 * PADDING, CAP_HEIGHT);
            pen.fill(CAP, cap.rounded(6));
            key(tip).from(x + PADDING, top + 16);
            verb(tip).from(cap.right() + PADDING, top + 16);
            x += widthOf(tip) + GAP;
        }
    }

    private double widthOf(List<KeyTip> tips) {
        return tips.stream().mapToDouble(tip -> widthOf(tip) + GAP).sum() - GAP;
    }

    private double widthOf(KeyTip tip) {
        return key(tip).width() + verb(tip).width() + 3 * PADDING;
    }

    private Pen.TextRun key(KeyTip tip) {
        return pen.text(tip.key(), PanePainter.LEAST_TEXT, Colour.TEXT);
    }

    private Pen.TextRun verb(KeyTip tip) {
        return pen.text(tip.verb(), PanePainter.LEAST_TEXT, Colour.QUIET_TEXT);
    }
}

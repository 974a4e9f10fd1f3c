package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.KeyTip;
import deadwater.gui.picture.ScreenCopy;
import java.util.ArrayList;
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

    /** The keys to name. Where the large pane is on show, its buttons under a board name their own. */
    public static List<KeyTip> tipsFor(ScreenCopy screen, boolean showsPane) {
        boolean hasButtons = showsPane && (screen.isSteered() || screen.content() == Content.Plain.LAB);
        List<KeyTip> tips = new ArrayList<>(KeyTip.allFor(screen, true));
        tips.removeIf(tip -> hasButtons && tip.action() != null && tip.action() != KeyAction.LAB);
        tips.add(new KeyTip(KeyAction.HELP, Text.KEY_TIP_ALL.get()));
        return tips;
    }

    public static List<KeyTip> tipsForKeyList() {
        return List.of(new KeyTip(KeyAction.HELP, Text.KEY_TIP_CLOSE.get()));
    }
}

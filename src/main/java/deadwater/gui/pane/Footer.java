package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.KeyTip;
import deadwater.gui.pane.Targets.Click;
import java.util.List;

/** The strip under the panes: the caption, and the keys that work now. Clicking a key presses it. */
public record Footer(Pen pen, Targets targets, double width) {
    private static final int CAPTION_BASELINE = 26;
    private static final int TIPS_TOP = 38;
    private static final int CAP_HEIGHT = 22;
    private static final int TEXT_SIZE = 13;
    private static final int PADDING = 6;
    private static final int GAP = 16;
    private static final Colour CAP = new Colour(0x22384c);
    private static final Colour LIT_CAP = new Colour(0x3a5f80);

    public void paint(String caption, List<KeyTip> tips) {
        // A caption is made smaller to fit, but only so far.
        pen.text(caption, 20, Colour.TEXT).cutTo(1.6 * width).within(width).centred(width / 2, CAPTION_BASELINE);
        if (widthOf(tips) <= width) {
            paintTips(tips, TIPS_TOP + 4);
        } else {
            int half = tips.size() / 2;
            paintTips(tips.subList(0, half), TIPS_TOP);
            paintTips(tips.subList(half, tips.size()), TIPS_TOP + CAP_HEIGHT + 3);
        }
    }

    /** The caption or a complaint alone, in letters as large as will fit a strip of this height. */
    public void paintBrief(String words, boolean isComplaint, double height) {
        double size = 15;
        Colour colour = isComplaint ? Colour.DANGER : Colour.TEXT;
        List<Pen.TextRun> lines = pen.text(words, size, colour).wrapped(width);
        while (lines.size() * size * 1.25 > height && size > 8) {
            size--;
            lines = pen.text(words, size, colour).wrapped(width);
        }
        double first = height / 2 - (lines.size() - 1) * size * 0.6 + size * 0.36;
        for (int i = 0; i < Math.min(lines.size(), 4); i++) {
            lines.get(i).centred(width / 2, Math.max(size, first) + 1.2 * size * i);
        }
    }

    /** A message in place of all else, which may need several lines. */
    public void paintComplaint(String message) {
        List<Pen.TextRun> lines = pen.text(message, 16, Colour.DANGER).wrapped(width);
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i).centred(width / 2, CAPTION_BASELINE + 22 * i);
        }
    }

    private void paintTips(List<KeyTip> tips, double top) {
        double x = (width - widthOf(tips)) / 2;
        for (KeyTip tip : tips) {
            KeyAction action = tip.action();
            Box whole = new Box(x, top, widthOf(tip), CAP_HEIGHT);
            String label = Text.KEY_TIP.with(tip.key(), tip.verb());
            boolean pointedAt = action != null && targets.add(Control.button(label, whole, new Click.Press(action)));
            Box cap = new Box(x, top, key(tip).width() + 2 * PADDING, CAP_HEIGHT);
            pen.fill(pointedAt ? LIT_CAP : CAP, cap.rounded(6));
            key(tip).from(x + PADDING, top + 16);
            verb(tip).from(cap.right() + PADDING, top + 16);
            x = whole.right() + GAP;
        }
    }

    private double widthOf(List<KeyTip> tips) {
        return tips.stream().mapToDouble(tip -> widthOf(tip) + GAP).sum() - GAP;
    }

    private double widthOf(KeyTip tip) {
        return key(tip).width() + verb(tip).width() + 3 * PADDING;
    }

    private Pen.TextRun key(KeyTip tip) {
        return pen.text(tip.key(), TEXT_SIZE, Colour.TEXT);
    }

    private Pen.TextRun verb(KeyTip tip) {
        return pen.text(tip.verb(), TEXT_SIZE, Colour.QUIET_TEXT);
    }
}

package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.MenuItem;
import deadwater.game.model.Request;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Control.ControlRole;
import deadwater.gui.pane.Control.ControlState;
import deadwater.gui.pane.Targets.Click;
import org.jspecify.annotations.Nullable;

/**
 * A button that is about to be placed and drawn.
 *
 * @param label its name for a screen reader
 * @param face what is written on it, or empty
 * @param key the name of the key that does the same, or empty
 */
public record PushButton(
        ControlRole role,
        String label,
        String face,
        @Nullable Picture picture,
        String key,
        Look look,
        Click click) {
    /** Draws a symbol about a point. */
    public interface Picture {
        void draw(Pen pen, double x, double y, double size, Colour colour);
    }

    public enum Look {
        PLAIN,
        /** What the player most likely wants. */
        PRIMARY,
        /** The game's cursor is on it. */
        CHOSEN,
        /** It stands out without being the first choice. */
        ACCENT,
        ON,
        DISABLED
    }

    static final double PICTURE = 22;
    private static final double PADDING = 4;
    private static final double INLINE_PADDING = 10;
    private static final double INLINE_TEXT = 16;

    public static PushButton of(String label, @Nullable Symbol symbol, Click click) {
        return new PushButton(
                ControlRole.BUTTON, label, label, symbol == null ? null : symbol::draw, "", Look.PLAIN, click);
    }

    static PushButton of(Text label, @Nullable Symbol symbol, KeyAction action) {
        return of(label.get(), symbol, new Click.Press(action));
    }

    static PushButton of(Text label, Symbol symbol, Request request) {
        return of(label.get(), symbol, new Click.Ask(request));
    }

    /** The button for an item that {@link Request.ChooseItem} has this number for. */
    static PushButton of(MenuItem item, int index, boolean chosen) {
        return of(item.label(), symbolOf(item), new Click.Ask(new Request.ChooseItem(index)))
                .looking(Look.CHOSEN, chosen);
    }

    static Symbol symbolOf(MenuItem item) {
        // On the LEDs, these borrow the icons of other things.
        return switch (item.choice()) {
            case WATCH_OWN -> Symbol.WATCH;
            case KEEP -> Symbol.KEEP;
            case SHARE -> Symbol.SHARE;
            default -> Symbol.of(item.icon());
        };
    }

    static PushButton toShare(String result) {
        return of(Text.GUI_SHARE_LABEL.get(), Symbol.SHARE, new Click.Share(result))
                .withFace(Text.GUI_SHARE.get())
                .looking(Look.ACCENT, true);
    }

    public PushButton looking(Look newLook, boolean wanted) {
        return wanted ? new PushButton(role, label, face, picture, key, newLook, click) : this;
    }

    public PushButton withFace(String newFace) {
        return new PushButton(role, label, newFace, picture, key, look, click);
    }

    public PushButton withPicture(@Nullable Picture newPicture) {
        return new PushButton(role, label, face, newPicture, key, look, click);
    }

    public PushButton as(ControlRole newRole) {
        return new PushButton(newRole, label, face, picture, key, look, click);
    }

    PushButton withKey(String newKey) {
        return new PushButton(role, label, face, picture, newKey, look, click);
    }

    /** Draws it with its picture beside its face. */
    public void draw(PanePainter pane, Box box) {
        Colour ink = drawBlank(pane, box);
        TextBlock words = inlineFace(pane.pen(), box.width(), ink);
        double indent = face.isEmpty() ? PICTURE : indent();
        double left = box.centreX() - (indent + words.width()) / 2;
        if (picture != null) {
            picture.draw(pane.pen(), left + PICTURE / 2, box.centreY(), PICTURE, ink);
        }
        words.centred(left + indent + words.width() / 2, box.centreY() - words.height() / 2);
    }

    /** Draws it with its picture over its face. Buttons with the same height of content have their pictures in line. */
    void drawStacked(PanePainter pane, Box box, double contentHeight) {
        Colour ink = drawBlank(pane, box);
        double top = box.centreY() - (face.isEmpty() ? PICTURE / 2 : contentHeight / 2 - 2 * PADDING);
        if (picture != null) {
            picture.draw(pane.pen(), box.centreX(), top + PICTURE / 2, PICTURE, ink);
        }
        TextBlock words = stackedText(pane.pen(), face, box.width(), ink);
        words.centred(box.centreX(), top + PICTURE + 2);
        stackedText(pane.pen(), key, box.width(), ink.faded(0.7))
                .centred(box.centreX(), top + PICTURE + 2 + words.height());
    }

    double height(Pen pen, double width, boolean stacked) {
        if (!stacked) {
            return Math.max(
                    PanePainter.LEAST_CONTROL + 2,
                    inlineFace(pen, width, Colour.TEXT).height() + 2 * PADDING);
        }
        double words = stackedText(pen, face, width, Colour.TEXT).height()
                + stackedText(pen, key, width, Colour.TEXT).height();
        return Math.max(PanePainter.LEAST_CONTROL, 3.5 * PADDING + PICTURE + 2 + words);
    }

    /** The least width at which its face takes no more than this many lines, with no word broken. */
    double width(Pen pen, boolean stacked, int lines) {
        double size = stacked ? PanePainter.LEAST_TEXT : INLINE_TEXT;
        double widest = Math.max(narrowest(pen, face, size, lines), narrowest(pen, key, size, lines));
        double around = stacked ? 2 * PADDING : 2 * INLINE_PADDING + indent();
        return face.isEmpty()
                ? PanePainter.LEAST_CONTROL
                : Math.max(PanePainter.LEAST_CONTROL, Math.ceil(widest + around) + 1);
    }

    private static double narrowest(Pen pen, String words, double size, int lines) {
        double best = pen.text(words, size, Colour.TEXT).width();
        for (int space = words.indexOf(' '); lines > 1 && space >= 0; space = words.indexOf(' ', space + 1)) {
            double first =
                    pen.text(words.substring(0, space), size, Colour.TEXT).width();
            best = Math.min(best, Math.max(first, narrowest(pen, words.substring(space + 1), size, lines - 1)));
        }
        return best;
    }

    private Colour drawBlank(PanePainter pane, Box box) {
        ControlState state = switch (look) {
            case CHOSEN -> ControlState.CHOSEN;
            case ON -> ControlState.ON;
            case DISABLED -> ControlState.DISABLED;
            case PLAIN, PRIMARY, ACCENT -> ControlState.NORMAL;
        };
        return pane.fillButton(box, look, pane.targets().add(new Control(role, label, state, box, click)));
    }

    private double indent() {
        return picture == null ? 0 : PICTURE + 8;
    }

    private TextBlock inlineFace(Pen pen, double width, Colour ink) {
        return pen.paragraph(face, INLINE_TEXT, ink, width - 2 * INLINE_PADDING - indent());
    }

    private static TextBlock stackedText(Pen pen, String words, double width, Colour ink) {
        return pen.paragraph(words, PanePainter.LEAST_TEXT, ink, width - 2 * PADDING);
    }
}

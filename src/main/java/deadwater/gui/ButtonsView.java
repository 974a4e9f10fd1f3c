package deadwater.gui;

import static deadwater.gui.draw.Shape.polygon;
import static deadwater.gui.draw.Shape.rounded;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.Surface;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.pane.Targets.Click;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The handheld's seven buttons, placed by the centres of the pad, A, B and MENU. */
record ButtonsView(Point pad, Point a, Point b, Point menu, double arm, double round) {
    static final double LOWEST = 146;
    static final double TALLEST = 204;

    /** The colour of what is printed on the case. */
    static final Colour PRINT = new Colour(0x5c3406);

    private static final double LEAST = PanePainter.LEAST_CONTROL;
    private static final int TRAVEL = 4;
    private static final int REACH = 16;
    private static final Colour DARK_CAP = new Colour(0x263445);
    private static final Colour RED_CAP = new Colour(0xe0452f);

    /** As they stand under the panel. */
    static ButtonsView in(Box area) {
        double y = area.centreY() - TRAVEL;
        if (area.width() < 296) {
            double x = area.right() - 35;
            return new ButtonsView(
                    new Point(area.left() + 70, y),
                    new Point(x, y - 47),
                    new Point(x, y + 1),
                    new Point(x, y + 47),
                    LEAST,
                    LEAST);
        }
        double spare = Math.min(1, (area.width() - 296) / 80);
        double right = area.right() - 12 - 12 * spare;
        double round = 56 + 6 * spare;
        return new ButtonsView(
                new Point(area.left() + 80 + 18 * spare, y),
                new Point(right - round / 2, y - 38),
                new Point(right - 1.6 * round, y - 12),
                new Point(right - 48, y + 50),
                LEAST + 4 * spare,
                round);
    }

    /** The room that they leave for the panel when they stand on either side of it. */
    static Box between(Box body) {
        double left = body.left() + 3 * LEAST + 14 + inset(body);
        double right = body.right() - 66 - 3 * inset(body);
        return new Box(left, body.top() + 14, right - left, body.height() - 28);
    }

    static ButtonsView around(Box body, Box panel) {
        double x = (panel.right() + body.right()) / 2 + 2;
        double y = body.centreY() - 2;
        double step = Math.min(58, (body.height() - 50) / 2);
        double lean = Math.max(0, Math.min(26, (body.right() - panel.right() - 76) / 2));
        return new ButtonsView(
                new Point((body.left() + panel.left()) / 2 - 1, y),
                new Point(x + lean, y - step),
                new Point(x - lean, y),
                new Point(x, y + step),
                LEAST,
                Math.max(LEAST, step - 4));
    }

    private static double inset(Box body) {
        return Math.max(0, Math.min(28, (body.width() - 340) / 8));
    }

    boolean isReachedBy(Surface surface) {
        return Arrays.stream(Button.values())
                .anyMatch(button -> surface.reaches(cap(button).grown(TRAVEL)));
    }

    /** The nearest button within a thumb's error. A press in the very middle of the pad could mean anything. */
    @Nullable
    Button buttonAt(Point point) {
        if (Box.square(pad.x(), pad.y(), REACH).contains(point)) {
            return null;
        }
        return Arrays.stream(Button.values())
                .filter(button -> cap(button).grown(REACH).contains(point))
                .min(Comparator.comparingDouble(button -> Math.hypot(
                        cap(button).centreX() - point.x(), cap(button).centreY() - point.y())))
                .orElse(null);
    }

    List<Control> controls() {
        return Arrays.stream(Button.values())
                .map(button -> Control.button(label(button).get(), cap(button), new Click.Press(KeyAction.of(button))))
                .toList();
    }

    private static Text label(Button button) {
        return switch (button) {
            case UP -> Text.GUI_HANDHELD_UP;
            case DOWN -> Text.GUI_HANDHELD_DOWN;
            case LEFT -> Text.GUI_HANDHELD_LEFT;
            case RIGHT -> Text.GUI_HANDHELD_RIGHT;
            case A -> Text.GUI_HANDHELD_A;
            case B -> Text.GUI_HANDHELD_B;
            case MENU -> Text.GUI_HANDHELD_MENU;
        };
    }

    void paint(Pen pen, int held) {
        Box up = cap(Button.UP);
        pen.fill(DARK_CAP.darker(), rounded(up.left() - 3, up.bottom() - 3, arm + 6, arm + 6 + TRAVEL, 6));
        for (Button button : Button.values()) {
            boolean isRed = button == Button.A || button == Button.B;
            Colour colour = isRed ? RED_CAP : DARK_CAP;
            Box bounds = button == Button.MENU ? cap(button).resized(round + 10, 28) : cap(button);
            Shape cap = bounds.rounded(isRed || button == Button.MENU ? bounds.height() / 2 : 9);
            boolean down = button.isIn(held);
            pen.at(0, TRAVEL, 1, lowered -> lowered.fill(colour.darker().darker(), cap));
            pen.at(0, down ? TRAVEL : 0, 1, moved -> {
                moved.fill(down ? colour.brighter() : colour, cap);
                moved.at(bounds.centreX(), bounds.centreY(), 1, centred -> paintFace(centred, button));
            });
        }
    }

    private Box cap(Button button) {
        return switch (button) {
            case UP -> Box.square(pad.x(), pad.y() - arm, arm);
            case DOWN -> Box.square(pad.x(), pad.y() + arm, arm);
            case LEFT -> Box.square(pad.x() - arm, pad.y(), arm);
            case RIGHT -> Box.square(pad.x() + arm, pad.y(), arm);
            case A -> Box.square(a.x(), a.y(), round);
            case B -> Box.square(b.x(), b.y(), round);
            case MENU -> Box.square(menu.x(), menu.y(), LEAST).resized(round + 10, LEAST);
        };
    }

    private static void paintFace(Pen pen, Button button) {
        switch (button) {
            case UP -> paintArrow(pen, 0);
            case RIGHT -> paintArrow(pen, 1);
            case DOWN -> paintArrow(pen, 2);
            case LEFT -> paintArrow(pen, 3);
            case A -> pen.text(Text.GUI_HANDHELD_A_FACE.get(), 26, Colour.WHITE).centred(0, 9);
            case B -> pen.text(Text.GUI_HANDHELD_B_FACE.get(), 26, Colour.WHITE).centred(0, 9);
            case MENU -> Symbol.MENU.draw(pen, 0, 0, 18, Colour.TEXT);
        }
    }

    private static void paintArrow(Pen pen, int quarterTurns) {
        pen.turned(quarterTurns * Math.PI / 2, turned -> turned.fill(Colour.TEXT, polygon(0, -9, 9, 5, -9, 5)));
    }
}

package deadwater.gui;

import static deadwater.gui.draw.Shape.polygon;
import static deadwater.gui.draw.Shape.rounded;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Shape;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Targets.Click;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The handheld's seven buttons, placed by the centres of the pad, A, B and MENU.
 *
 * @param namesKeys whether the key that presses each is printed under it
 */
record ButtonsView(Point pad, Point a, Point b, Point menu, boolean namesKeys) {
    static final int HEIGHT = 204;
    /** The colour of what is printed on the case. */
    static final Colour PRINT = new Colour(0x5c3406);

    private static final int ARM = 46;
    private static final int TRAVEL = 4;
    private static final int REACH = 16;
    private static final Colour DARK_CAP = new Colour(0x263445);
    private static final Colour RED_CAP = new Colour(0xe0452f);

    /** As they stand on the upright handheld. */
    static ButtonsView in(Box area) {
        double y = area.top() + 86;
        return new ButtonsView(
                new Point(area.left() + 108, y),
                new Point(area.right() - 66, y - 36),
                new Point(area.right() - 146, y - 12),
                new Point(area.right() - 70, y + 56),
                true);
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
        pen.fill(DARK_CAP.darker(), rounded(up.left() - 3, up.bottom() - 3, ARM + 6, ARM + 6 + TRAVEL, 6));
        for (Button button : Button.values()) {
            boolean isRed = button == Button.A || button == Button.B;
            Colour colour = isRed ? RED_CAP : DARK_CAP;
            Box bounds = cap(button);
            Shape cap = bounds.rounded(isRed || button == Button.MENU ? bounds.height() / 2 : 9);
            boolean down = button.isIn(held);
            pen.at(0, TRAVEL, 1, lowered -> lowered.fill(colour.darker().darker(), cap));
            pen.at(0, down ? TRAVEL : 0, 1, moved -> {
                moved.fill(down ? colour.brighter() : colour, cap);
                moved.at(bounds.centreX(), bounds.centreY(), 1, centred -> paintFace(centred, button));
            });
        }
        if (namesKeys) {
            List.of(Button.DOWN, Button.A, Button.B, Button.MENU).forEach(button -> printKey(pen, button));
        }
    }

    private Box cap(Button button) {
        return switch (button) {
            case UP -> Box.square(pad.x(), pad.y() - ARM, ARM);
            case DOWN -> Box.square(pad.x(), pad.y() + ARM, ARM);
            case LEFT -> Box.square(pad.x() - ARM, pad.y(), ARM);
            case RIGHT -> Box.square(pad.x() + ARM, pad.y(), ARM);
            case A -> Box.square(a.x(), a.y(), 62);
            case B -> Box.square(b.x(), b.y(), 62);
            case MENU -> new Box(menu.x() - 38, menu.y() - 13, 76, 26);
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
            case MENU ->
                pen.text(Text.GUI_HANDHELD_MENU_FACE.get(), 12, Colour.TEXT).centred(0, 4.5);
        }
    }

    private static void paintArrow(Pen pen, int quarterTurns) {
        pen.turned(quarterTurns * Math.PI / 2, turned -> turned.fill(Colour.TEXT, polygon(0, -9, 9, 5, -9, 5)));
    }

    private void printKey(Pen pen, Button button) {
        Box cap = cap(button);
        pen.text(KeyAction.of(button).keyName(), 13, PRINT).centred(cap.centreX(), cap.bottom() + 21);
    }
}

package deadwater.gui.art;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.leds.art.Icon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The large view's icons: one for each {@link Icon} of the LEDs, and some for its own buttons. Each lies in a square of 24
 * units, and has up to three layers of {@link PathData}: outlines with a tint inside, plain lines, and solid parts.
 */
@SuppressWarnings("ImmutableEnumChecker") // The shapes are made once and never change.
public enum Symbol {
    DIVER("O12 11 8", "M10 2.5 14 2.5 M2.5 10 2.5 12 M21.5 10 21.5 12 M7 18 5.5 21.5 18.5 21.5 17 18 O12 11 4"),
    SHARK("M5 15 Q7 5 17 3.5 Q14.5 9 18 15 Z", "M2 20 Q4.5 17.5 7 20 Q9.5 22 12 20 Q14.5 17.5 17 20 Q19.5 22 22 20"),
    ZOMBIE("R4 3 16 18 6", "M8 16.5 16 16.5 M10 15.3 10 17.7 M14 15.3 14 17.7", "O8.8 10.5 1.4 O14.8 9.8 2.4"),
    BOTH("M2 12 Q3.5 4 10.5 3 Q9 7.5 11 12 Z R12 11 10 11 4", "", "O15.2 15.8 1.1 O18.7 15.4 1.5"),
    SLIDE(
            "",
            "M12 2.5 12 21.5 M3.8 7.2 20.2 16.8 M3.8 16.8 20.2 7.2 M9.3 4 12 6.5 14.7 4 M9.3 20 12 17.5 14.7 20 M3.7 10.4 7.2 9.2 6.4 5.6 M20.3 13.6 16.8 14.8 17.6 18.4 M3.7 13.6 7.2 14.8 6.4 18.4 M20.3 10.4 16.8 9.2 17.6 5.6"),
    GRAB(
            "M7.5 12 19.5 12 Q19.5 21.5 13 21.5 Q9 21.5 7.5 18 Z",
            "M7.5 12 7 5 M11.5 12 11.5 2.5 M15.5 12 16 3.5 M19.5 12 20.5 7 M7.5 18 3 12.5"),
    HUNGRY(
            "M22 7.5 Q19 3.5 13.5 4 Q7.5 4.5 5.5 10 L2 6.5 2 17.5 5.5 14 Q7.5 19.5 13.5 20 Q18.5 20.3 21 17.5 L18.5 15 16.5 17 12 13 16 9.5 18.5 11.5 Z",
            "",
            "O12 8.3 1.3"),
    CROWD(
            "O12 8 3.2 M6.5 20.5 Q6.5 14 12 14 Q17.5 14 17.5 20.5 Z",
            "M2 17.5 Q2 14 4.8 13.3 M22 17.5 Q22 14 19.2 13.3",
            "O4.5 8.5 2.2 O19.5 8.5 2.2"),
    MIX("O7 7 3.8 R13.5 13.5 7.5 7.5 1.5 M3 21 7 13.8 11 21 Z", "M14.3 4 20.3 10 M20.3 4 14.3 10"),
    DEEP(
            "O12 5 2.5",
            "M12 7.5 12 21.5 M8.5 11 15.5 11 A12 13 8.5 10 160 M2.5 16.5 3.5 13.5 6.5 14.8 M21.5 16.5 20.5 13.5 17.5 14.8"),
    FORK("", "M12 21 12 13 4 5 M12 13 20 5 M4 10 4 5 9 5 M20 10 20 5 15 5"),
    PENCIL("M3.5 20.5 4.7 15 16 3.7 Q17 2.8 18 3.7 L20.3 6 Q21.2 7 20.3 8 L9 19.3 Z", "M13.8 6 18 10.2"),
    PLAY("M7 4 20 12 7 20 Z", "", "M7 4 20 12 7 20 Z"),
    HINT("M9 17 C9 14 5.5 13.5 5.5 9 C5.5 0.5 18.5 0.5 18.5 9 C18.5 13.5 15 14 15 17 Z", "M10 21 14 21"),
    RINGS("O12 12 5.5", "O12 12 9.5", "O12 12 2"),
    EYE("M2 12 C6.5 3 17.5 3 22 12 C17.5 21 6.5 21 2 12 Z", "", "O12 12 3.5"),
    RESTART("", "A12 12.5 8.3 15 305 M19.5 3 19.5 8.2 14.3 8.2"),
    UNDO("", "M8.5 4 3.5 9 8.5 14 M3.5 9 15 9 A15 14.5 5.5 270 180 L9 20"),
    REWIND("M11 6 2.5 12 11 18 Z M21.5 6 13 12 21.5 18 Z"),
    SKIP("M5 5 15 12 5 19 Z", "M19 5 19 19"),
    STEP(
            "M4.5 15 C1 3 12 -1 10 11 L9 15 Z M19.5 18 C23 6 12 2 14 14 L15 18 Z",
            "M5.5 18.5 8.3 18.5 M15.7 21.5 18.5 21.5"),
    PLAN("O5.5 18.5 2.7 O18.5 5.5 2.7", "M8.5 18.5 16 18.5 C21 18.5 21 12 16 12 L8 12 C3 12 3 5.5 8 5.5 L15.5 5.5"),
    LEVELS("M3 6 9 3.5 15 6 21 3.5 21 18 15 20.5 9 18 3 20.5 Z", "M9 3.5 9 18 M15 6 15 20.5"),
    ENDLESS("M12 12 C8 4.5 2 7 2 12 C2 17 8 19.5 12 12 C16 4.5 22 7 22 12 C22 17 16 19.5 12 12 Z"),
    DAILY(
            "R3.5 5 17 16 3",
            "M8 2.5 8 6.5 M16 2.5 16 6.5",
            "M12 8.5 13.4 11.6 16.8 12 14.3 14.2 15 17.6 12 15.9 9 17.6 9.7 14.2 7.2 12 10.6 11.6 Z"),
    CODE("", "M10 3.5 8 20.5 M16 3.5 14 20.5 M4.5 9 20.5 9 M3.5 15 19.5 15"),
    SETTINGS("O8.5 7 3 O15.5 17 3", "M3 7 5.5 7 M11.5 7 21 7 M3 17 12.5 17 M18.5 17 21 17"),
    HOME("M3.5 10.5 12 3 20.5 10.5 20.5 20.5 15 20.5 15 14 9 14 9 20.5 3.5 20.5 Z"),
    POWER("", "A12 13 8.2 305 290 M12 2.5 12 12"),
    SUN(
            "O12 12 4.2",
            "M12 2 12 4 M12 20 12 22 M2 12 4 12 M20 12 22 12 M5 5 6.3 6.3 M17.7 17.7 19 19 M5 19 6.3 17.7 M17.7 6.3 19 5"),
    SOUND("M3 9 7 9 12 4.5 12 19.5 7 15 3 15 Z", "A12 12 5 -40 80 A12 12 9.5 -45 90"),
    MUTE("M3 9 7 9 12 4.5 12 19.5 7 15 3 15 Z", "M16.5 9.5 21.5 14.5 M21.5 9.5 16.5 14.5"),
    CALM("", "M2.5 9 Q7 5.5 12 9 Q17 12.5 21.5 9 M2.5 15.5 Q7 12 12 15.5 Q17 19 21.5 15.5"),
    LIVELY("", "M2 12 6 12 9 4 15 20 18 12 22 12"),
    PAD(
            "M7 6 17 6 C22 6 24 19 19.5 19 Q17.5 19 15.5 16 L8.5 16 Q6.5 19 4.5 19 C0 19 2 6 7 6 Z",
            "M6 11 10 11 M8 9 8 13",
            "O15 12 1.2 O17.5 9.8 1.2"),
    ERASE("M5.5 7 18.5 7 17.5 21 6.5 21 Z", "M3.5 7 20.5 7 M9 7 9 3 15 3 15 7 M10 11.5 10 16.5 M14 11.5 14 16.5"),
    YES("", "M4 13 9.5 18.5 20 6"),
    NO("", "M5.5 5.5 18.5 18.5 M18.5 5.5 5.5 18.5"),
    TROPHY(
            "M7 3.5 17 3.5 17 9 C17 16.5 7 16.5 7 9 Z",
            "M7 5.5 3 5.5 Q3 11 7 11.5 M17 5.5 21 5.5 Q21 11 17 11.5 M12 15 12 20.5 M8 20.5 16 20.5"),
    PEARL("M2.5 15 21.5 15 Q20 21 12 21 Q4 21 2.5 15 Z", "M3 11 C3 0.5 21 0.5 21 11", "O12 10.3 3.6"),
    NO_PEARL("M2.5 15 21.5 15 Q20 21 12 21 Q4 21 2.5 15 Z", "M3 11 C3 0.5 21 0.5 21 11"),
    CALENDAR(
            "R3.5 5 17 16 3",
            "M8 2.5 8 6.5 M16 2.5 16 6.5 M3.5 10 20.5 10",
            "O8 14 1.1 O12 14 1.1 O16 14 1.1 O8 17.5 1.1 O12 17.5 1.1"),
    BATTERY("R2 7 17 10 2.5", "M22 10.5 22 13.5", "R4.5 9.5 3 5 0.8"),
    UNSAVED("M12 3 22 20.5 2 20.5 Z", "M12 9.5 12 14", "O12 17.2 1.2"),
    QUESTION("O12 12 9.5", "M9 9.5 C9 5.5 15 5.5 15 9.5 C15 11.5 12 11.5 12 13.5", "O12 17 1.2"),
    WALL(
            "R3 4.5 18 15 2",
            "M3 9.5 21 9.5 M3 14.5 21 14.5 M12 4.5 12 9.5 M8 9.5 8 14.5 M16 9.5 16 14.5 M12 14.5 12 19.5"),
    RUBBER("M3 15 14 4 21 11 12 20 8 20 Z", "M8 10 15 17 M12 20 21 20"),
    EXIT("", "O12 12 9.5 O12 12 4.2 M5.3 5.3 9 9 M15 15 18.7 18.7 M5.3 18.7 9 15 M15 9 18.7 5.3"),
    PLATE("R3.5 3.5 17 17 3", "M12 7.5 12 16.5 M8.1 9.8 15.9 14.2 M8.1 14.2 15.9 9.8"),
    GATE("M4 21 4 10 C4 0.7 20 0.7 20 10 L20 21 Z", "M9.3 3.7 9.3 21 M14.7 3.7 14.7 21 M4 12.5 20 12.5"),
    SIZE("", "M4 20 20 4 M13 4 20 4 20 11 M4 13 4 20 11 20"),
    NAME("", "M2.5 19 8.5 5 14.5 19 M4.8 14.5 12.2 14.5 M19.5 4 19.5 20 M17.5 4 21.5 4 M17.5 20 21.5 20"),
    NEW("", "M12 4.5 12 19.5 M4.5 12 19.5 12"),
    SAVE("M4 4 16.5 4 20 7.5 20 20 4 20 Z", "M8 4 8 8.5 14 8.5 M8 20 8 13.5 16 13.5 16 20"),
    UP("", "M12 20 12 4 M5 11 12 4 19 11"),
    RIGHT("", "M4 12 20 12 M13 5 20 12 13 19"),
    DOWN("", "M12 4 12 20 M5 13 12 20 19 13"),
    LEFT("", "M20 12 4 12 M11 5 4 12 11 19"),
    WAIT(
            "M7 3 17 3 C17 9 14.5 10 12 12 C14.5 14 17 15 17 21 L7 21 C7 15 9.5 14 12 12 C9.5 10 7 9 7 3 Z",
            "M5 3 19 3 M5 21 19 21",
            "M8 21 12 16.5 16 21 Z"),
    MORE("", "", "O4.5 12 2.3 O12 12 2.3 O19.5 12 2.3"),
    MENU("", "M4 6 20 6 M4 12 20 12 M4 18 20 18"),
    SHARE("", "M12 14.5 12 3 M7.8 7 12 2.8 16.2 7 M7.5 11 4.5 11 4.5 21 19.5 21 19.5 11 16.5 11"),
    BACK("", "M15 4.5 7.5 12 15 19.5"),
    NEXT("", "M9 4.5 16.5 12 9 19.5"),
    HANDHELD("R4.5 2 15 20 3", "R8 5.5 8 6 0.5 M7.7 16.8 11.3 16.8 M9.5 15 9.5 18.6", "O15.3 16.8 1.5"),
    BOARD(
            "R2.5 2.5 19 19 3.5",
            "",
            "O7.5 7.5 1.5 O12 7.5 1.5 O16.5 7.5 1.5 O7.5 12 1.5 O12 12 1.5 O16.5 12 1.5 O7.5 16.5 1.5 O12 16.5 1.5 O16.5 16.5 1.5"),
    KEEP("M6 3 18 3 18 21 12 16.5 6 21 Z"),
    WATCH("R2.5 4.5 19 15 3.5", "", "M9.5 8 16.3 12 9.5 16 Z"),
    STAR("M12 2.8 14.9 8.8 21.4 9.7 16.7 14.3 17.8 20.8 12 17.7 6.2 20.8 7.3 14.3 2.6 9.7 9.1 8.8 Z"),
    SPEECH("O12 12 9.5", "M2.5 12 21.5 12 M12 2.5 C6.5 7 6.5 17 12 21.5 C17.5 17 17.5 7 12 2.5");

    private static final double SIDE = 24;
    private static final double LINE = 2;
    private static final double TINT = 0.25;

    private final String[] layers;
    // Each is parsed when it is first drawn, since to parse them all would delay the page's first picture.
    private @Nullable List<Shape> shapes;

    Symbol(String... layers) {
        this.layers = layers;
    }

    private Shape layer(int index) {
        return index < layers.length && !layers[index].isEmpty() ? PathData.parse(layers[index]) : Shape.all(List.of());
    }

    /** The symbol of the same name. */
    public static Symbol of(Icon icon) {
        return valueOf(icon.name());
    }

    /** Draws it about a point, in a square of this size. */
    public void draw(Pen pen, double x, double y, double size, Colour colour) {
        List<Shape> parsed = shapes;
        List<Shape> drawn = parsed == null ? List.of(layer(0), layer(1), layer(2)) : parsed;
        shapes = drawn;
        pen.at(x - size / 2, y - size / 2, size / SIDE, at -> {
            at.fill(colour.faded(TINT * colour.alpha() / 0xFF), drawn.get(0));
            at.stroke(colour, LINE, Shape.all(drawn.subList(0, 2)));
            at.fill(colour, drawn.get(2));
        });
    }
}

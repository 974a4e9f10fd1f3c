package deadwater.commands.bringup;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.hosts.pi.Pinouts;
import deadwater.leds.driver.Light;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.TestPicture;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A simulated person, who knows nothing of the wiring: they read the terminal, watch the LEDs and answer. */
final class Maker {
    private static final int WATCH_FRAMES = 18;
    private static final int PATIENCE_MILLIS = 600_000;

    final Bench bench;
    final StringWriter terminal = new StringWriter();
    boolean types;

    /** From the buttons that are pressed to the pins that read low. */
    IntUnaryOperator wires = pressed -> pressed;

    /** From the right answer to the one that is given. */
    UnaryOperator<Answer> slips = answer -> answer;

    private final Queue<Answer> typed = new ArrayDeque<>();
    private final Queue<Answer> intended = new ArrayDeque<>();
    private final List<Light> watched = new ArrayList<>();
    private final Panel probe;
    private int read;
    private String question = "";
    private int pressed;

    /** @param configured what the config file says of the panel */
    Maker(Panel real, Panel configured) {
        probe = configured.probe();
        bench = new Bench(real, probe);
        bench.everyFrame = this::act;
    }

    Calibration calibrate() {
        bench.held = wires.applyAsInt(0);
        return new Calibration(bench.handheld, typed, new PrintWriter(terminal)).findAll(probe, Pinouts.of(), null);
    }

    private void act() {
        if (bench.now > PATIENCE_MILLIS) {
            throw new AssertionError("The questions never end: " + terminal);
        }
        if (pressed != 0) {
            pressed = 0;
        } else if (!intended.isEmpty() && types) {
            typed.add(intended.remove());
        } else if (!intended.isEmpty()) {
            pressed = Button.of(intended.remove().ordinal()).bit();
        } else {
            readAndWatch();
        }
        bench.held = wires.applyAsInt(pressed);
    }

    private void readAndWatch() {
        if (terminal.getBuffer().length() > read) {
            List<String> lines = terminal.getBuffer().substring(read).lines().toList();
            question = lines.get(lines.size() - 1);
            read = terminal.getBuffer().length();
            watched.clear();
        }
        if (watched.size() < WATCH_FRAMES) {
            watched.add(bench.leds().copy());
            if (watched.size() == WATCH_FRAMES) {
                answers().stream().map(slips).forEach(intended::add);
            }
        }
    }

    private List<Answer> answers() {
        if (question.contains("Press ")) {
            Button wanted = Button.valueOf(question.replaceAll(".*Press ([A-Z]+).*", "$1"));
            return List.of(types ? Answer.SKIP : Answer.of(wanted));
        }
        return answers(question, watched);
    }

    /** The right answers to a question about the panel, given what it has shown for a moment. */
    static List<Answer> answers(String question, List<Light> watched) {
        Light first = watched.get(0);
        Light last = watched.get(watched.size() - 1);
        if (question.contains("hich way")) {
            return first.litCount() == 0
                    ? List.of(Answer.OK)
                    : steps(corner(first), corner(last), 1).subList(0, 1);
        }
        if (question.contains("Walk")) {
            Light blinking = first.copy();
            for (int pixel = 0; pixel < first.width() * first.height(); pixel++) {
                int x = pixel % first.width();
                int y = pixel / first.width();
                boolean blinks = watched.stream().anyMatch(light -> light.isLit(x, y))
                        && !watched.stream().allMatch(light -> light.isLit(x, y));
                blinking.set(x, y, blinks ? Light.FULL : 0, 0, 0);
            }
            Light steady =
                    watched.stream().min((a, b) -> a.litCount() - b.litCount()).orElseThrow();
            List<Answer> walk = steps(corner(steady), corner(blinking), 8);
            walk.add(Answer.OK);
            return walk;
        }
        if (question.contains("Which bar")) {
            return List.of(barOf(question.replaceAll(".*is (\\w+):.*", "$1"), last));
        }
        if (question.contains("one straight line")) {
            Point start = corner(last);
            long inLine = Math.max(
                    lit(last).filter(point -> point.x() == start.x()).count(),
                    lit(last).filter(point -> point.y() == start.y()).count());
            return yesIf(inLine == last.litCount());
        }
        Canvas proper = new Canvas(first.width(), first.height());
        TestPicture.draw(proper);
        if (question.contains("inside a frame")) {
            proper.fill(0, 0, proper.width(), 1, Ink.TEXT);
            proper.fill(0, proper.height() - 1, proper.width(), 1, Ink.TEXT);
            proper.fill(0, 0, 1, proper.height(), Ink.TEXT);
            proper.fill(proper.width() - 1, 0, 1, proper.height(), Ink.TEXT);
        }
        return yesIf(last.toString().equals(proper.toString()));
    }

    private static Answer barOf(String colour, Light light) {
        int pure = 0xFF0000 >> (8 * List.of("red", "green", "blue").indexOf(colour));
        return light.colour(0, 0) == pure
                ? Answer.LEFT
                : light.colour(light.width() - 1, 0) == pure ? Answer.RIGHT : Answer.OK;
    }

    private static List<Answer> yesIf(boolean yes) {
        return List.of(yes ? Answer.OK : Answer.BACK);
    }

    private record Point(int x, int y) {}

    /** In reading order. */
    private static Stream<Point> lit(Light light) {
        return IntStream.range(0, light.width() * light.height())
                .mapToObj(pixel -> new Point(pixel % light.width(), pixel / light.width()))
                .filter(point -> light.isLit(point.x(), point.y()));
    }

    private static Point corner(Light light) {
        return lit(light).findFirst().orElseThrow();
    }

    private static List<Answer> steps(Point from, Point to, int pixelsPerStep) {
        int across = to.x() / pixelsPerStep - from.x() / pixelsPerStep;
        int down = to.y() / pixelsPerStep - from.y() / pixelsPerStep;
        List<Answer> steps = new ArrayList<>();
        steps.addAll(Collections.nCopies(Math.abs(across), across < 0 ? Answer.LEFT : Answer.RIGHT));
        steps.addAll(Collections.nCopies(Math.abs(down), down < 0 ? Answer.UP : Answer.DOWN));
        return steps;
    }
}

package deadwater.gui.art;

import deadwater.gui.draw.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a shape from a short text. The commands are SVG's absolute M, L, Q, C and Z, which repeat while numbers follow, and
 * three more: {@code O x y radius} is a circle, {@code R left top width height radius} a rounded rectangle, and
 * {@code A x y radius from sweep} an arc about a point that starts a new line, in degrees clockwise from the right.
 */
final class PathData {
    private static final String COMMANDS = "MLQCZORA";
    private static final int[] NUMBERS = {2, 2, 4, 6, 0, 3, 5, 5};
    private static final int ARC_STEPS = 8;

    private PathData() {}

    static Shape parse(String data) {
        List<Shape> steps = new ArrayList<>();
        double[] numbers = new double[0];
        int count = 0;
        char command = 'M';
        for (String word : data.strip().split(" ", -1)) {
            int known = COMMANDS.indexOf(word.charAt(0));
            if (known >= 0) {
                require(count == 0, data);
                command = word.charAt(0);
                numbers = new double[NUMBERS[known]];
            }
            if (command != 'Z') {
                numbers[count++] = Double.parseDouble(known < 0 ? word : word.substring(1));
            }
            if (count == numbers.length) {
                steps.add(step(command, numbers.clone()));
                command = command == 'M' ? 'L' : command;
                count = 0;
            }
        }
        require(count == 0, data);
        return Shape.all(steps);
    }

    private static void require(boolean whole, String data) {
        if (!whole) {
            throw new IllegalArgumentException("a command lacks a number in " + data);
        }
    }

    private static Shape step(char command, double[] n) {
        return switch (command) {
            case 'M' -> tracer -> tracer.moveTo(n[0], n[1]);
            case 'L' -> tracer -> tracer.lineTo(n[0], n[1]);
            case 'Q' -> tracer -> tracer.quadTo(n[0], n[1], n[2], n[3]);
            case 'C' -> tracer -> tracer.curveTo(n[0], n[1], n[2], n[3], n[4], n[5]);
            case 'O' -> Shape.circle(n[0], n[1], n[2]);
            case 'R' -> Shape.rounded(n[0], n[1], n[2], n[3], n[4]);
            case 'A' -> arc(n[0], n[1], n[2], Math.toRadians(n[3]), Math.toRadians(n[4]));
            default -> Shape.Tracer::closePath;
        };
    }

    private static Shape arc(double x, double y, double radius, double from, double sweep) {
        double[] points = new double[2 + 4 * ARC_STEPS];
        double half = sweep / ARC_STEPS / 2;
        for (int i = 0; i <= 2 * ARC_STEPS; i++) {
            // Every other point is a control point, where the tangents of its neighbours meet.
            double reach = i % 2 == 0 ? radius : radius / Math.cos(half);
            points[2 * i] = x + reach * Math.cos(from + i * half);
            points[2 * i + 1] = y + reach * Math.sin(from + i * half);
        }
        return Shape.curve(points);
    }
}

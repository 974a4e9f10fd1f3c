package deadwater.leds.board;

import deadwater.leds.art.Bitmap;
import deadwater.rules.Move;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * How one kind of thing looks at one size: a few poses, and the order in which they show, one to a beat.
 *
 * <p>A pose is written like a {@link Bitmap}, with {@code +} for a dim pixel, which a panel of one bit leaves dark.
 */
final class Sprite {
    record Pose(Bitmap bright, Bitmap dim) {
        static Pose of(String art) {
            return new Pose(Bitmap.of(art), Bitmap.of(art.replace('#', '.').replace('+', '#')));
        }

        Pose with(UnaryOperator<Bitmap> change) {
            return new Pose(change.apply(bright), change.apply(dim));
        }
    }

    private final String order;
    // By heading, and then by pose.
    private final Pose[][] poses = new Pose[Move.COUNT][];

    private Sprite(String order, List<Pose> art, boolean hasFront) {
        this.order = order;
        for (Move heading : Move.values()) {
            poses[heading.ordinal()] = art.stream()
                    .map(pose -> hasFront ? pose.with(bitmap -> faced(bitmap, heading)) : pose)
                    .toArray(Pose[]::new);
        }
    }

    static Sprite still(String art) {
        return moving("0", art);
    }

    /** The order has one digit for each beat, which is an index into the poses. */
    static Sprite moving(String order, String... art) {
        return new Sprite(order, Arrays.stream(art).map(Pose::of).toList(), false);
    }

    /** A sprite that turns to face its heading. The art faces right. */
    static Sprite facing(String order, String... art) {
        return new Sprite(order, Arrays.stream(art).map(Pose::of).toList(), true);
    }

    private static Bitmap faced(Bitmap facingRight, Move heading) {
        return switch (heading) {
            case RIGHT, WAIT -> facingRight;
            case DOWN -> facingRight.turned();
            case LEFT -> facingRight.mirrored();
            case UP -> facingRight.mirrored().turned();
        };
    }

    /** The same sprite stood on end, for a strip that hangs upright. */
    Sprite upended() {
        return new Sprite(
                order,
                Arrays.stream(poses[0]).map(pose -> pose.with(Bitmap::turned)).toList(),
                false);
    }

    boolean isStill() {
        return order.length() == 1;
    }

    int poseCount() {
        return poses[0].length;
    }

    int poseAt(int beat) {
        return order.charAt(beat % order.length()) - '0';
    }

    Pose pose(int index, Move heading) {
        return poses[heading.ordinal()][index];
    }
}

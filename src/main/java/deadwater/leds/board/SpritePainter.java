package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.leds.art.Bitmap;
import deadwater.rules.Move;

/** Puts sprites on a canvas, in the shades that the panel has at this moment. */
final class SpritePainter {
    // A pixel beside a sprite spoils its shape more than one that only meets its corner.
    private static final int SIDE_CONTACT = 3;
    private static final int CORNER_CONTACT = 1;
    // A sprite gives up a bright pixel to get clear of a side, but not of a corner.
    private static final int BRIGHT_PIXEL = 2;
    private static final int ENOUGH_BRIGHT_PIXELS = 2;

    private final BoardLayout layout;
    private Shades shades = Shades.TWO_TONES;

    SpritePainter(BoardLayout layout) {
        this.layout = layout;
    }

    void shades(Shades newShades) {
        shades = newShades;
    }

    Shades shades() {
        return shades;
    }

    boolean hasDimInks() {
        return shades != Shades.ONE_BIT;
    }

    SpriteSet sprites() {
        return SpriteSet.of(layout.shape(), shades);
    }

    /** Replaces whatever is in the sprite's place, since two shapes laid over each other would look like neither. */
    void stamp(Canvas canvas, Sprite.Pose pose, int x, int y, Ink ink) {
        canvas.fill(x, y, layout.spriteWidth(), layout.spriteHeight(), Ink.DARK);
        pose.bright().draw(canvas, x, y, layout.scale(), ink);
        if (hasDimInks()) {
            pose.dim().draw(canvas, x, y, layout.scale(), dimmed(ink));
        }
    }

    /**
     * The index of the pose that is due on this beat. Sprites of four pixels have no gap between them, so such a
     * sprite keeps to the poses that touch the fewest bright pixels around it.
     */
    int clearestPose(Canvas canvas, Sprite sprite, Move heading, int beat, int x, int y) {
        int best = sprite.poseAt(beat);
        for (int i = 0; layout.shape().hasFourPixels() && i < sprite.poseCount(); i++) {
            if (clarity(canvas, sprite.pose(i, heading).bright(), x, y)
                    > clarity(canvas, sprite.pose(best, heading).bright(), x, y)) {
                best = i;
            }
        }
        return best;
    }

    private int clarity(Canvas canvas, Bitmap shape, int left, int top) {
        int clarity = 0;
        int bright = 0;
        for (int y = -1; y <= shape.height(); y++) {
            for (int x = -1; x <= shape.width(); x++) {
                boolean outside = x < 0 || y < 0 || x == shape.width() || y == shape.height();
                Ink ink = canvas.ink(left + x, top + y);
                if (outside && ink != Ink.DARK && !(ink.isDim() && hasDimInks())) {
                    clarity -= contactWithPixel(shape, x, y);
                } else if (!outside && shape.isLit(x, y)) {
                    bright++;
                }
            }
        }
        return clarity + BRIGHT_PIXEL * Math.min(bright, ENOUGH_BRIGHT_PIXELS);
    }

    private static int contactWithPixel(Bitmap shape, int pixelX, int pixelY) {
        int contact = 0;
        for (int y = Math.max(0, pixelY - 1); y <= Math.min(shape.height() - 1, pixelY + 1); y++) {
            for (int x = Math.max(0, pixelX - 1); x <= Math.min(shape.width() - 1, pixelX + 1); x++) {
                if (shape.isLit(x, y)) {
                    contact += x == pixelX || y == pixelY ? SIDE_CONTACT : CORNER_CONTACT;
                }
            }
        }
        return contact;
    }

    private static Ink dimmed(Ink ink) {
        return switch (ink) {
            case EXIT -> Ink.DIM_EXIT;
            case SHARK -> Ink.ROUTE;
            case ZOMBIE -> Ink.DIM_ZOMBIE;
            case PLATE, GATE -> Ink.DIM_GATE;
            default -> Ink.FAINT;
        };
    }
}

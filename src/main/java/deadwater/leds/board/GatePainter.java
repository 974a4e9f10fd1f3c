package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import java.util.stream.IntStream;

/** Draws plates and gates. */
final class GatePainter {
    private final BoardLayout layout;
    private final SpritePainter spritePainter;
    private final int[] plates;
    private final int[] gates;

    GatePainter(Grid grid, BoardLayout layout, SpritePainter spritePainter) {
        this.layout = layout;
        this.spritePainter = spritePainter;
        plates = IntStream.range(0, grid.cells()).filter(grid::isPlate).toArray();
        gates = IntStream.range(0, grid.cells()).filter(grid::isGate).toArray();
    }

    /** Leaves out those that an actor or a mark covers, so it may come after the actors as well as before. */
    void paint(Canvas canvas, boolean open, int beat) {
        SpriteSet sprites = spritePainter.sprites();
        stampAll(canvas, plates, sprites.plate(), beat, Ink.PLATE);
        stampAll(canvas, gates, open ? sprites.openGate() : sprites.shutGate(), beat, Ink.GATE);
    }

    /** The first plate, or {@link Grid#NOWHERE}. */
    int firstPlate() {
        return plates.length == 0 ? Grid.NOWHERE : plates[0];
    }

    /** How many plates and gates there are. */
    int cellCount() {
        return plates.length + gates.length;
    }

    int cell(int index) {
        return index < plates.length ? plates[index] : gates[index - plates.length];
    }

    private void stampAll(Canvas canvas, int[] cells, Sprite sprite, int beat, Ink ink) {
        for (int cell : cells) {
            int x = layout.left(cell);
            int y = layout.top(cell);
            if (!isCovered(canvas, x, y)) {
                int pose = sprite.isStill()
                        ? spritePainter.clearestPose(canvas, sprite, Move.WAIT, beat, x, y)
                        : sprite.poseAt(beat);
                spritePainter.stamp(canvas, sprite.pose(pose, Move.WAIT), x, y, ink);
            }
        }
    }

    private boolean isCovered(Canvas canvas, int left, int top) {
        for (int y = top; y < top + layout.spriteHeight(); y++) {
            for (int x = left; x < left + layout.spriteWidth(); x++) {
                Ink ink = canvas.ink(x, y);
                if (ink == Ink.PLAYER || ink == Ink.SHARK || ink == Ink.ZOMBIE || ink == Ink.TRAIL || ink == Ink.MARK) {
                    return true;
                }
            }
        }
        return false;
    }
}

package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.animation.Search;
import deadwater.leds.animation.SearchModel.Phase;
import deadwater.leds.art.Font;
import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Move;

/**
 * Draws the zombies' search under the actors: as numbers where a cell can hold them, and otherwise as a wave. Every bright
 * mark blinks or passes by, so none can be taken for an actor or a wall for long.
 */
record SearchPainter(Grid grid, BoardLayout layout, SpritePainter spritePainter, MarkPainter marks, DotPainter dots) {
    // A mark is dark for one beat of these.
    private static final int BLINK_BEATS = 4;
    // Between two waves, the zombies' nearest neighbours light up, and then only those that they choose.
    private static final int CHOICE_BEATS = 4;
    private static final int REST_BEATS = 3;

    boolean hasRoomForNumbers(Search search) {
        return Font.SMALL.width(search.highestNumber()) <= layout.spriteWidth()
                && Font.SMALL.height() <= layout.spriteHeight();
    }

    /** Draws the search as it is this many beats after the last press. */
    void paint(Canvas canvas, Search search, int beat) {
        boolean numbered = hasRoomForNumbers(search);
        if (numbered || search.phase() != Phase.WHOLE) {
            reached(canvas, search, numbered);
        }
        if (search.phase() == Phase.WHOLE) {
            duringPlay(canvas, search, beat, numbered);
        } else if (numbered || beat % BLINK_BEATS < BLINK_BEATS - 1) {
            ring(canvas, search, search.stage(), numbered);
            neighbours(canvas, search, search.phase() == Phase.CHOOSING, numbered);
        }
    }

    private void duringPlay(Canvas canvas, Search search, int beat, boolean numbered) {
        int ring = 1 + beat % (search.lastRing() + CHOICE_BEATS + REST_BEATS);
        int sinceWave = ring - search.lastRing() - 1;
        if (numbered) {
            neighbours(canvas, search, true, true);
        } else if (sinceWave < 0) {
            ring(canvas, search, ring, false);
        } else if (sinceWave < CHOICE_BEATS) {
            neighbours(canvas, search, sinceWave >= CHOICE_BEATS / 2, false);
        }
    }

    /** A number in each cell that the search has reached, or a dim dot if that cannot be taken for a wall. */
    private void reached(Canvas canvas, Search search, boolean numbered) {
        boolean dotted = spritePainter.hasDimInks() && layout.shape() != CellShape.POINT;
        for (int cell = 0; cell < grid.cells(); cell++) {
            int number = search.shownAt(cell);
            if (number == Distances.NO_PATH || grid.isPlate(cell) || grid.isGate(cell)) {
                continue;
            }
            if (numbered) {
                layout.fill(canvas, cell, Ink.DARK);
                Font.SMALL.draw(
                        canvas,
                        number,
                        layout.left(cell) + (layout.spriteWidth() - Font.SMALL.width(number)) / 2,
                        layout.top(cell) + (layout.spriteHeight() - Font.SMALL.height()) / 2);
            } else if (dotted) {
                dots.dim(canvas, cell, layout.spriteWidth() / 2, layout.spriteHeight() / 2, Ink.FAINT);
            }
        }
    }

    private void ring(Canvas canvas, Search search, int ring, boolean numbered) {
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (search.ringOf(cell) == ring) {
                mark(canvas, search, cell, numbered);
            }
        }
    }

    private void neighbours(Canvas canvas, Search search, boolean onlyChosen, boolean numbered) {
        for (int i = 0; i < search.watchedCount(); i++) {
            int zombie = search.watched(i);
            for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
                Move way = Move.of(direction);
                if (onlyChosen ? way == search.choice(zombie) : search.isNearest(zombie, way)) {
                    mark(canvas, search, grid.neighbour(zombie, way), numbered);
                }
            }
        }
    }

    /** During play a mark is as small as can be seen, so that the actors stay the brightest things on the board. */
    private void mark(Canvas canvas, Search search, int cell, boolean numbered) {
        if (numbered || (search.isTaken(cell) && search.phase() != Phase.WHOLE)) {
            marks.ring(canvas, layout.left(cell), layout.top(cell), 1, Ink.TRAIL);
        } else if (search.phase() == Phase.WHOLE
                && (spritePainter.hasDimInks() || layout.shape().isRoomy())) {
            canvas.set(layout.centreX(cell), layout.centreY(cell), Ink.TRAIL);
        } else {
            layout.fill(canvas, cell, Ink.TRAIL);
        }
    }
}

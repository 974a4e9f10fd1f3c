package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.animation.Actor;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import deadwater.rules.Rules;

/** Draws one shark or one zombie, where it is or a step ahead. */
record EnemyPainter(Grid grid, Rules rules, BoardLayout layout, SpritePainter spritePainter) {
    private static final int BEATS_PER_TWITCH = 12;

    void shark(Canvas canvas, Actor shark, int beat, boolean stepAhead) {
        SpriteSet sprites = spritePainter.sprites();
        paint(canvas, shark, rules.hungry() ? sprites.hungryShark() : sprites.shark(), beat, stepAhead, Ink.SHARK);
    }

    void zombie(Canvas canvas, AnimatedBoard animation, int index, int beat, boolean stepAhead) {
        Actor zombie = animation.zombie(index);
        if (!zombie.isVisible()) {
            return;
        }
        SpriteSet sprites = spritePainter.sprites();
        boolean stacked = animation.zombiesWith(zombie) > 1;
        Sprite sprite = stacked ? sprites.stack() : rules.grab() ? sprites.grabZombie() : sprites.zombie();
        paint(canvas, zombie, sprite, beat, stepAhead, Ink.ZOMBIE);
        if (stacked && !stepAhead && layout.shape() == CellShape.SQUARE && !spritePainter.hasDimInks()) {
            lengthen(canvas, layout.x(zombie.column()), layout.y(zombie.row()), beat);
        }
    }

    /** With no dim pixels to show a second zombie, the first one's diagonal grows a pixel longer. */
    private static void lengthen(Canvas canvas, int x, int y, int beat) {
        boolean falling = canvas.isLit(x, y);
        for (int end = 0; end < 2; end++) {
            boolean atRight = (end + beat / 2) % 2 == 0;
            int tipX = atRight ? x + 2 : x - 1;
            int tipY = atRight == falling ? y + 2 : y - 1;
            if (isClearAround(canvas, tipX, tipY)) {
                canvas.set(tipX, tipY, Ink.ZOMBIE);
                return;
            }
        }
    }

    private static boolean isClearAround(Canvas canvas, int x, int y) {
        for (int pixel = 0; pixel < 9; pixel++) {
            Ink ink = canvas.ink(x - 1 + pixel % 3, y - 1 + pixel / 3);
            if (ink != Ink.DARK && ink != Ink.ZOMBIE) {
                return false;
            }
        }
        return true;
    }

    /** Whether a grabbing zombie's arms can stay on the board without being taken for something else. */
    boolean canArmsStayOnShow() {
        return layout.shape().isRoomy() || (layout.shape() == CellShape.SQUARE && spritePainter.hasDimInks());
    }

    /** A grabbing zombie's arms, which reach into each cell in which it would catch the player. */
    void arms(Canvas canvas, Actor zombie, Ink ink) {
        if (!rules.grab() || !zombie.isVisible()) {
            return;
        }
        int cell = grid.cell(Math.round(zombie.column()), Math.round(zombie.row()));
        int width = layout.spriteWidth();
        int height = layout.spriteHeight();
        int length = layout.shape() == CellShape.PICTURE ? width / 2 : 1;
        for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
            Move move = Move.of(direction);
            int next = grid.neighbour(cell, move);
            // Arms that stay on the board must not spoil the shape of a plate or a gate.
            if (next != Grid.NOWHERE && !(ink.isDim() && (grid.isPlate(next) || grid.isGate(next)))) {
                // Rounding opposite ways on opposite sides sets the arms of a 2x2 zombie like a pinwheel.
                int x = nearEdge(move.columnStep(), width, move.rowStep() < 0 ? width / 2 : (width - 1) / 2);
                int y = nearEdge(move.rowStep(), height, move.columnStep() > 0 ? height / 2 : (height - 1) / 2);
                for (int i = 0; i < length; i++) {
                    canvas.set(
                            layout.left(next) + x + i * move.columnStep(),
                            layout.top(next) + y + i * move.rowStep(),
                            ink);
                }
            }
        }
    }

    /** Within a cell that was entered by this step, the first pixel that is met. With no step, it is the middle. */
    private static int nearEdge(int step, int size, int middle) {
        return step == 0 ? middle : step > 0 ? 0 : size - 1;
    }

    private void paint(Canvas canvas, Actor enemy, Sprite sprite, int beat, boolean stepAhead, Ink ink) {
        boolean ahead = stepAhead && enemy.nextCell() != Grid.NOWHERE;
        int x = ahead ? layout.left(enemy.nextCell()) : layout.x(enemy.column());
        int y = ahead ? layout.top(enemy.nextCell()) : layout.y(enemy.row());
        int pose = enemy.isMoving() ? 0 : spritePainter.clearestPose(canvas, sprite, enemy.heading(), beat, x, y);
        // An enemy that kept to one pose among plain walls would be as still as they are, so it twitches now and then.
        if (!spritePainter.hasDimInks()
                && layout.shape().hasFourPixels()
                && beat % BEATS_PER_TWITCH == BEATS_PER_TWITCH - 1) {
            pose = (pose + 1) % sprite.poseCount();
        }
        spritePainter.stamp(canvas, sprite.pose(pose, enemy.heading()), x, y, ink);
    }
}

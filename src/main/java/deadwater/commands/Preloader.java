package deadwater.commands;

import deadwater.base.device.Canvas;
import deadwater.base.text.Language;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.art.Icon;
import deadwater.leds.board.BoardPainter;
import deadwater.rules.Attempt;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Solver;

/**
 * Shortens the start of the game. Most of it goes on loading classes and building constant tables, so another core does
 * some of that early by using them once. The results are thrown away.
 *
 * @param opensInALevel whether the first frame shows a board
 */
record Preloader(boolean opensInALevel) implements Runnable {
    private static final int SIDE = 16;
    private static final int POSITIONS = 256;

    void start() {
        Thread thread = new Thread(this, "preload");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        Language.ENGLISH.text(0);
        Campaign.worlds();
        Icon.values();
        if (opensInALevel) {
            Level level = LevelFile.parse("sample", "P.E\n#.Z\n");
            new Solver(POSITIONS).fewestTurns(new Attempt(level, 1).state());
            new BoardPainter(level, SIDE, SIDE).paint(new Canvas(SIDE, SIDE), new AnimatedBoard(level), 0);
        }
    }
}

package deadwater.commands;

import deadwater.base.device.Canvas;
import deadwater.base.text.Language;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.session.Session;
import deadwater.game.transfer.FileKind;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import deadwater.leds.art.Icon;
import deadwater.leds.board.BoardPainter;
import deadwater.leds.cards.OpeningCards;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Solver;
import java.text.Normalizer;
import java.util.List;

/**
 * Shortens the start of the game. Most of it goes on loading classes and building constant tables, so another core does
 * some of that early by using them once. The results are thrown away.
 *
 * @param opensInALevel whether the first frame is of a level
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
        // In the order in which the start needs them.

        Level level = opensInALevel ? LevelFile.parse("sample", "shark: 0,1 1,1\nP.E\n..Z\n") : null;

        Language.ENGLISH.text(0);
        Campaign.worlds();
        Icon.values();
        FileKind.byName(Normalizer.normalize("", Normalizer.Form.NFC));
        if (level != null) {
            new Solver(POSITIONS).fewestTurns(Session.practice(level).attempt().state());
            // The first frame is a card, so the board is made but not painted.
            new BoardPainter(level, SIDE, SIDE).tempo(Tempo.LIVELY);
            new AnimatedBoard(level).advance(0);
            new OpeningCards(level.rules()).drawPar(new Canvas(SIDE, SIDE), 1);
            new Slideshow(List.of(Slide.card(0, Icon.PLAY, "", "")), Tempo.LIVELY, Go.BOARD).update(new Presses(), 0);
        }
    }
}

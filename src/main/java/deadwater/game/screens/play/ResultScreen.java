package deadwater.game.screens.play;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.session.Dailies;
import deadwater.game.session.Puzzle;
import deadwater.game.session.Session;

/** The stars for a win, with its turns against par. */
public final class ResultScreen extends DescribedScreen {

    private final Puzzle puzzle;

    private final ResultPainter painter;

    /** @param menu says where the menu button leads */
    public ResultScreen(Session won, Dailies dailies, Prompt menu) {
        super(new Prompt(Input.A, Text.PROMPT_GO_ON), new Prompt(Input.B, Text.PROMPT_PLAY_IT_AGAIN), menu);
        puzzle = won.puzzle();
        Win win = won.win();
        boolean isDaily = puzzle.kind() == Puzzle.PuzzleKind.DAILY;
        int streak = isDaily ? dailies.streak() : 0;
        Content.Result result = new Content.Result(
                win.stars(),
                win.hasPearl(),
                won.turns(),
                won.par(),
                streak,
                isDaily ? dailies.result(puzzle.day()) : "");
        painter = new ResultPainter(result);
        Text withPar = win.hasPearl() ? Text.RESULT_PEARL : Text.RESULT_STARS;
        String caption = (won.par() == 0 ? Text.RESULT_NO_PAR : withPar).with(won.turns(), won.par(), win.stars())
                + (streak == 0 ? "" : " " + Text.DAILY_STREAK.with(streak));
        describe(result, caption);
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (presses.justPressed(Button.A)) {
            return new Destination.After(puzzle);
        }
        if (presses.justPressed(Button.B)) {
            return new Destination.PastEnding(puzzle, Go.RESTART);
        }
        return presses.justPressed(Button.MENU) ? new Destination.PastEnding(puzzle, Go.HOME) : Go.NOWHERE;
    }

    @Override
    public Destination handle(Request request, long now) {
        return request == Request.Shortcut.RESTART ? new Destination.PastEnding(puzzle, Go.RESTART) : Go.NOWHERE;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        painter.draw(canvas, beat);
    }
}

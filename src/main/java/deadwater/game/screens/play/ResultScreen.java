package deadwater.game.screens.play;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Sound;
import deadwater.base.text.Text;
import deadwater.game.model.BrowseToExtra;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.model.Score;
import deadwater.game.model.Score.PearlChance;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Presses;
import deadwater.game.screens.show.Demo;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.session.Dailies;
import deadwater.game.session.Puzzle;
import deadwater.game.session.Session;
import deadwater.leds.cards.Card;
import deadwater.rules.Move;
import java.util.ArrayList;
import java.util.List;

/** The stars for a win. A goes on, and the pad turns to what else there is to do. */
public final class ResultScreen extends DescribedScreen {
    /** Adds a friend's level to the player's own. */
    public interface LevelKeeping {
        boolean canKeep(Puzzle puzzle);

        /** Leads to a card that says how it went, and then back. */
        Destination keep(Puzzle puzzle, Destination back);
    }

    private final Session won;
    private final Puzzle puzzle;
    private final Painters painters;
    private final LevelKeeping keeping;
    private final Score score;
    private final String summary;
    private final String toCopy;
    private final Choice wayOut;
    private final ResultPainter painter;
    private List<MenuItem> items = List.of();
    private int chosen;
    private MenuItem card = Choice.GO_ON.item();

    /** @param menu says where the menu button leads */
    public ResultScreen(Session won, Dailies dailies, Painters painters, LevelKeeping keeping, Prompt menu) {
        super(
                new Prompt(Input.PAD, Text.PROMPT_BROWSE),
                new Prompt(Input.A, Text.PROMPT_CHOOSE),
                new Prompt(Input.B, Text.PROMPT_PLAY_IT_AGAIN),
                menu);
        this.won = won;
        this.painters = painters;
        this.keeping = keeping;
        puzzle = won.puzzle();
        wayOut = menu.text() == Text.PROMPT_BACK_TO_EDITOR ? Choice.EDITOR : Choice.HOME;
        boolean isDaily = puzzle.kind() == Puzzle.PuzzleKind.DAILY;
        score = new Score(
                won.turns(),
                won.par(),
                chanceIn(won),
                won.attempt().state().distance(),
                won.leastDistance(),
                isDaily ? dailies.streak() : 0);
        painter = new ResultPainter(score);
        summary = ResultWords.summary(score);
        toCopy = isDaily ? dailies.result(puzzle.day()) : ResultWords.toShare(puzzle, score);
    }

    private static PearlChance chanceIn(Session won) {
        if (!won.puzzle().earnsStars()) {
            return PearlChance.NONE;
        }
        return won.win().unaided() ? PearlChance.OPEN : PearlChance.LOST_TO_A_HINT;
    }

    @Override
    public void enter(long now) {
        List<Choice> offered = new ArrayList<>(List.of(Choice.GO_ON, Choice.PLAY_AGAIN, Choice.WATCH_OWN));
        if (score.turns() > score.par() && score.par() > 0) {
            offered.add(Choice.WATCH_PAR);
        }
        if (keeping.canKeep(puzzle)) {
            offered.add(Choice.KEEP);
        }
        items = offered.stream().map(Choice::item).toList();
        moveTo(0);
    }

    private void moveTo(int index) {
        int place = Math.floorMod(index, items.size());
        show(place, items.get(place));
    }

    private void moveTo(BrowseToExtra extra) {
        MenuItem item = (extra.shares() ? Choice.SHARE : wayOut).item();
        show(extra.index(), item.captioned(item.label()));
    }

    private void show(int index, MenuItem item) {
        chosen = index;
        card = item;
        describe(new Content.Result(score, toCopy, items, chosen), chosen == 0 ? summary : item.caption());
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (presses.justPressed(Button.A)) {
            return follow(card.choice());
        }
        if (presses.justPressed(Button.B) && chosen == 0) {
            return follow(Choice.PLAY_AGAIN);
        }
        // Only a fresh push counts, since the thumb may still be on the winning move.
        if (presses.justPressed(Button.B) || presses.pressedDirection() != null) {
            int from = Math.min(chosen, presses.browse() > 0 ? items.size() - 1 : items.size());
            moveTo(presses.justPressed(Button.B) ? 0 : from + presses.browse());
            painters.settings().play(Sound.STEP);
        }
        return presses.justPressed(Button.MENU) ? follow(wayOut) : Go.NOWHERE;
    }

    @Override
    public Destination handle(Request request, long now) {
        if (request instanceof Request.ChooseItem item && item.index() >= 0 && item.index() < items.size()) {
            return follow(items.get(item.index()).choice());
        }
        if (request instanceof Request.BrowseTo item) {
            moveTo(item.index());
        }
        if (request instanceof BrowseToExtra extra && extra.index() >= items.size()) {
            moveTo(extra);
        }
        return request == Request.Shortcut.RESTART ? follow(Choice.PLAY_AGAIN) : Go.NOWHERE;
    }

    private Destination follow(Choice choice) {
        return switch (choice) {
            case PLAY_AGAIN -> new Destination.PastEnding(puzzle, Go.RESTART);
            case WATCH_OWN -> watch(won.moves(), Text.RESULT_WATCHING_OWN);
            case WATCH_PAR -> watch(won.revealBest(), Text.RESULT_WATCHING_PAR);
            case HOME, EDITOR -> new Destination.PastEnding(puzzle, Go.HOME);
            case SHARE -> Go.NOWHERE;
            case KEEP -> keeping.keep(puzzle, this);
            default -> new Destination.After(puzzle);
        };
    }

    private Destination watch(List<Move> moves, Text caption) {
        return new Slideshow(
                List.of(Demo.slide(painters, puzzle.level(), moves, caption.get())), painters.tempo(), this);
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        if (chosen == 0) {
            painter.draw(canvas, beat);
        } else {
            Card.draw(canvas, card.icon(), card.word(), card.caption(), beat);
            if (chosen < items.size()) {
                Card.position(canvas, chosen, items.size());
            }
        }
    }
}

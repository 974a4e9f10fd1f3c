package deadwater.screens.lesson;

import deadwater.core.Move;
import deadwater.core.Outcome;
import deadwater.device.Button;
import deadwater.device.Canvas;
import deadwater.screens.Destination;
import deadwater.screens.Go;
import deadwater.screens.Painters;
import deadwater.screens.Presses;
import deadwater.screens.Screen;
import deadwater.screens.menu.MenuScreen;
import deadwater.screens.play.Hints;
import deadwater.screens.play.LiveBoard;
import deadwater.screens.play.PlayScreen;
import deadwater.screens.show.Slide;
import deadwater.screens.show.Slideshow;
import deadwater.session.Session;
import deadwater.view.AnimatedBoard;
import deadwater.view.board.BoardPainter;
import deadwater.view.model.Choice;
import deadwater.view.model.Content;
import deadwater.view.model.Prompt;
import deadwater.view.model.Prompt.Control;
import deadwater.view.model.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lesson: its cards, and then its level playing itself. At any moment the pad, or the button that the lesson is about,
 * takes over the diver, and the level is then played like any other. Left alone again, it goes back to playing itself.
 */
final class LessonScreen implements Screen {
    private static final int TURN_MILLIS = 500;
    private static final int PEEK_MILLIS = 2_160;
    private static final int PATIENCE_MILLIS = 20_000;

    private enum Phase {
        CARDS,
        FILM,
        PLAYED
    }

    private final Lesson lesson;
    private final Lessons lessons;
    private final Destination then;
    private final Destination ifSkipped;
    private final Content content;
    private final List<Move> film;
    private final Screen cards;
    private final int leadInMillis;
    private final LiveBoard board;
    private final PlayScreen play;
    private final @Nullable Button taught;
    private final Button skip;
    private final List<Prompt> watchingPrompts;
    private final List<Prompt> playingPrompts;
    private final List<Prompt> caughtPrompts;
    private final Presses none = new Presses();
    private Phase phase = Phase.CARDS;
    // When the film began, or else when the player last pressed something.
    private long since;
    private int filmed;
    private boolean hasPeeked;

    LessonScreen(Lesson lesson, Lessons lessons, Destination then, Destination ifSkipped) {
        this.lesson = lesson;
        this.lessons = lessons;
        this.then = then;
        this.ifSkipped = ifSkipped;
        Painters painters = lessons.painters();
        content = new Content.Practice(lesson.notice());
        film = lesson.moves();
        List<Slide> slides = lesson.cards(painters);
        cards = new Slideshow(slides, painters.tempo(), this);
        leadInMillis = lesson.leadInMillis(slides);
        board = new LiveBoard(Session.practice(lesson.level()), painters, painters.adjustments(), 0);
        play = new PlayScreen(board, false, new Prompt(Control.MENU, "skip"), lesson.caption());
        taught = lesson.button();
        skip = taught == Button.MENU ? Button.A : Button.MENU;
        watchingPrompts = prompts("try it", false);
        playingPrompts = prompts("move", true);
        caughtPrompts = playingPrompts.subList(playingPrompts.size() - 2, playingPrompts.size());
    }

    private List<Prompt> prompts(String padVerb, boolean isPlayed) {
        List<Prompt> prompts = new ArrayList<>(List.of(new Prompt(Control.PAD, padVerb)));
        if (taught == Button.MENU) {
            prompts.add(
                    lesson == Lesson.PEEK ? new Prompt(Control.HOLD_MENU, "peek") : new Prompt(Control.MENU, "menu"));
        } else if (taught == Button.A || isPlayed) {
            prompts.add(new Prompt(Control.A, "wait"));
        }
        if (isPlayed) {
            prompts.add(new Prompt(Control.B, "undo"));
        }
        prompts.add(new Prompt(skip == Button.A ? Control.A : Control.MENU, "skip"));
        return List.copyOf(prompts);
    }

    @Override
    public void enter(long now) {
        cards.enter(now);
        since = now;
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (phase != Phase.PLAYED && takesOver(presses)) {
            takeOver(presses.justPressed(Button.B), now);
        }
        if (skips(presses)) {
            return ifSkipped;
        }
        return switch (phase) {
            case CARDS -> cards.update(none, now) == Go.NOWHERE ? Go.NOWHERE : startFilm(now);
            case FILM -> runFilm(now);
            case PLAYED -> play(presses, now);
        };
    }

    /** The menu button skips a lesson that is being played only when it is tapped, since to hold it is to peek. */
    private boolean skips(Presses presses) {
        if (phase != Phase.PLAYED) {
            return presses.anyPressed();
        }
        return skip == Button.MENU ? presses.justTapped(skip) : presses.justPressed(skip);
    }

    private boolean takesOver(Presses presses) {
        return presses.pressedDirection() != null
                || (taught != null && presses.justPressed(taught))
                || (presses.justPressed(Button.B) && board.session().outcome() == Outcome.CAUGHT);
    }

    /** A film that is over leaves nothing to do, so the player begins afresh, unless they mean to undo its catch. */
    private void takeOver(boolean undoes, long now) {
        if (board.session().outcome() != Outcome.PLAYING && !undoes) {
            board.rewindTo(0, now);
        }
        phase = Phase.PLAYED;
        since = now;
    }

    private Destination startFilm(long now) {
        board.rewindTo(0, now);
        phase = Phase.FILM;
        since = now;
        filmed = 0;
        return Go.NOWHERE;
    }

    private Destination runFilm(long now) {
        long elapsed = lessons.painters().tempo().paced(now - since) - leadInMillis;
        if (filmed < Math.min(film.size(), elapsed / TURN_MILLIS)) {
            board.show(film.get(filmed++), now);
        }
        int length = film.isEmpty() ? PEEK_MILLIS : (film.size() + 1) * TURN_MILLIS + BoardPainter.ENDING_MILLIS / 2;
        return elapsed >= length ? then : Go.NOWHERE;
    }

    private Destination play(Presses presses, long now) {
        boolean isWon = board.session().outcome() == Outcome.WON;
        since = presses.anyPressed() ? now : since;
        hasPeeked |= lesson == Lesson.PEEK && presses.isHeld(Button.MENU);
        if (hasPeeked && !presses.isDown(Button.MENU)) {
            return then;
        }
        if (!isWon && now - since >= PATIENCE_MILLIS) {
            // A lesson is not idle time, so a peek that never ends would keep a kiosk from its next visitor.
            return presses.isHeld(Button.MENU) ? then : startFilm(now);
        }
        // A press too many after the win must not carry on into the next lesson.
        return follow(play.update(isWon ? none : presses, now), now);
    }

    @Override
    public Destination handle(Request request, long now) {
        if (!(request instanceof Request.PointAt || request instanceof Request.Shortcut)) {
            return Go.NOWHERE;
        }
        if (phase != Phase.PLAYED) {
            takeOver(false, now);
        }
        since = now;
        return follow(play.handle(request, now), now);
    }

    /** Does within the lesson what the play screen would have left it for. */
    private Destination follow(Destination wanted, long now) {
        if (wanted == Go.RESTART) {
            board.restart(now);
        } else if (wanted == Go.HINT) {
            return hint();
        } else if (wanted == Go.PAUSE && lesson == Lesson.HINT) {
            return new MenuScreen("Lesson", lessons.painters().adjustments(), this, menu -> {
                menu.add(Choice.RESUME, this);
                menu.add(Choice.HINT.item(), this::hint);
                menu.add(Choice.SKIP.item().captioned("Skip the lesson."), () -> ifSkipped);
            });
        }
        return wanted == Go.RESULT ? then : Go.NOWHERE;
    }

    private Destination hint() {
        return new Hints(board, lessons.searches(), lessons.painters().adjustments(), lessons.clock(), this).ask();
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        if (phase == Phase.CARDS) {
            cards.draw(canvas, now, beat);
        } else if (phase == Phase.FILM && film.isEmpty()) {
            play.drawPeek(canvas, since, now);
        } else {
            play.draw(canvas, now, beat);
        }
    }

    @Override
    public Content content() {
        return content;
    }

    @Override
    public String caption() {
        return phase == Phase.PLAYED ? play.caption() : lesson.caption();
    }

    @Override
    public List<Prompt> prompts() {
        if (phase != Phase.PLAYED) {
            return watchingPrompts;
        }
        return board.session().outcome() == Outcome.CAUGHT ? caughtPrompts : playingPrompts;
    }

    @Override
    public AnimatedBoard animation() {
        return board.animation();
    }

    @Override
    public boolean isWatched() {
        return true;
    }
}

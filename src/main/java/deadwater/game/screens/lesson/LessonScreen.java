package deadwater.game.screens.lesson;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.OnShow;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.game.screens.play.Hints;
import deadwater.game.screens.play.LiveBoard;
import deadwater.game.screens.play.PlayScreen;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.session.Session;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.board.BoardPainter;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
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
    private static final int IDLE_MILLIS = 20_000;

    private enum LessonPhase {
        CARDS,
        DEMO,
        PLAYED
    }

    private final Lesson lesson;
    private final Lessons lessons;
    private final Destination then;
    private final Destination ifSkipped;
    private final Content content;
    private final List<Move> demoMoves;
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
    private LessonPhase phase = LessonPhase.CARDS;
    // When the demonstration began, or else when the player last pressed something.
    private long since;
    private int demoMovesPlayed;
    private boolean hasPeeked;

    LessonScreen(Lesson lesson, Lessons lessons, Destination then, Destination ifSkipped) {
        this.lesson = lesson;
        this.lessons = lessons;
        this.then = then;
        this.ifSkipped = ifSkipped;
        Painters painters = lessons.painters();
        content = new Content.Practice(lesson.notice());
        demoMoves = lesson.moves();
        List<Slide> slides = lesson.cards(painters);
        cards = new Slideshow(slides, painters.tempo(), this);
        leadInMillis = lesson.leadInMillis(slides);
        board = new LiveBoard(Session.practice(lesson.level()), painters, painters.settings(), 0);
        play = new PlayScreen(board, false, new Prompt(Input.MENU, Text.PROMPT_SKIP), lesson.caption());
        taught = lesson.button();
        skip = taught == Button.MENU ? Button.A : Button.MENU;
        watchingPrompts = prompts(Text.PROMPT_TRY_IT, false);
        playingPrompts = prompts(Text.PROMPT_MOVE, true);
        caughtPrompts = playingPrompts.subList(playingPrompts.size() - 2, playingPrompts.size());
    }

    private List<Prompt> prompts(Text padVerb, boolean isPlayed) {
        List<Prompt> prompts = new ArrayList<>(List.of(new Prompt(Input.PAD, padVerb)));
        if (taught == Button.MENU) {
            prompts.add(
                    lesson == Lesson.PEEK
                            ? new Prompt(Input.HOLD_MENU, Text.PROMPT_PEEK)
                            : new Prompt(Input.MENU, Text.PROMPT_MENU));
        } else if (taught == Button.A || isPlayed) {
            prompts.add(new Prompt(Input.A, Text.PROMPT_WAIT));
        }
        if (isPlayed) {
            prompts.add(new Prompt(Input.B, Text.PROMPT_UNDO));
        }
        prompts.add(new Prompt(skip == Button.A ? Input.A : Input.MENU, Text.PROMPT_SKIP));
        return List.copyOf(prompts);
    }

    @Override
    public void enter(long now) {
        cards.enter(now);
        since = now;
    }

    @Override
    public Destination update(Presses presses, long now) {
        if (phase != LessonPhase.PLAYED && takesOver(presses)) {
            takeOver(presses.justPressed(Button.B), now);
        }
        if (skips(presses)) {
            return ifSkipped;
        }
        return switch (phase) {
            case CARDS -> cards.update(none, now) == Go.NOWHERE ? Go.NOWHERE : startDemo(now);
            case DEMO -> runDemo(now);
            case PLAYED -> play(presses, now);
        };
    }

    /** The menu button skips a lesson that is being played only when it is tapped, since to hold it is to peek. */
    private boolean skips(Presses presses) {
        if (phase != LessonPhase.PLAYED) {
            return presses.anyPressed();
        }
        return skip == Button.MENU ? presses.justTapped(skip) : presses.justPressed(skip);
    }

    private boolean takesOver(Presses presses) {
        return presses.pressedDirection() != null
                || (taught != null && presses.justPressed(taught))
                || (presses.justPressed(Button.B) && board.session().outcome() == Outcome.CAUGHT);
    }

    /** After a finished demonstration the player starts again, unless they press B to undo its catch. */
    private void takeOver(boolean undoes, long now) {
        if (board.session().outcome() != Outcome.PLAYING && !undoes) {
            board.rewindTo(0, now);
        }
        phase = LessonPhase.PLAYED;
        since = now;
    }

    private Destination startDemo(long now) {
        board.rewindTo(0, now);
        phase = LessonPhase.DEMO;
        since = now;
        demoMovesPlayed = 0;
        return Go.NOWHERE;
    }

    private Destination runDemo(long now) {
        long elapsed = lessons.painters().tempo().paced(now - since) - leadInMillis;
        if (demoMovesPlayed < Math.min(demoMoves.size(), elapsed / TURN_MILLIS)) {
            board.show(demoMoves.get(demoMovesPlayed++), now);
        }
        int length = demoMoves.isEmpty()
                ? PEEK_MILLIS
                : (demoMoves.size() + 1) * TURN_MILLIS + BoardPainter.ENDING_MILLIS / 2;
        return elapsed >= length ? then : Go.NOWHERE;
    }

    private Destination play(Presses presses, long now) {
        boolean isWon = board.session().outcome() == Outcome.WON;
        since = presses.anyPressed() ? now : since;
        hasPeeked |= lesson == Lesson.PEEK && play.isPeeking();
        if (hasPeeked && !play.isPeeking()) {
            return then;
        }
        if (!isWon && now - since >= IDLE_MILLIS) {
            // A lesson is not idle time, so a peek that never ends would keep a kiosk from its next visitor.
            return play.isPeeking() ? then : startDemo(now);
        }
        // A press too many after the win must not carry on into the next lesson.
        return follow(play.update(isWon ? none : presses, now), now);
    }

    @Override
    public Destination handle(Request request, long now) {
        if (request == Request.Shortcut.SKIP) {
            return ifSkipped;
        }
        if (!(request instanceof Request.PointAt || request instanceof Request.Shortcut)) {
            return Go.NOWHERE;
        }
        if (phase != LessonPhase.PLAYED) {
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
            return new MenuScreen(Text.LESSON_MENU.get(), lessons.painters().settings(), this, menu -> {
                menu.showAsCross(Choice.LESSONS.item().word(), "");
                menu.add(Choice.RESUME, this);
                menu.add(Choice.HINT.item(), this::hint);
                menu.add(Choice.SKIP.item().captioned(Text.LESSON_SKIP.get()), () -> ifSkipped);
            });
        }
        return wanted == Go.RESULT ? then : Go.NOWHERE;
    }

    private Destination hint() {
        return new Hints(board, lessons.searches(), lessons.painters().settings(), lessons.clock(), this).ask();
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        if (phase == LessonPhase.CARDS) {
            cards.draw(canvas, now, beat);
        } else if (phase == LessonPhase.DEMO && demoMoves.isEmpty()) {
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
        return phase == LessonPhase.PLAYED ? play.caption() : lesson.caption();
    }

    @Override
    public List<Prompt> prompts() {
        if (phase != LessonPhase.PLAYED) {
            return watchingPrompts;
        }
        return board.session().outcome() == Outcome.CAUGHT ? caughtPrompts : playingPrompts;
    }

    @Override
    public AnimatedBoard animation() {
        return board.animation();
    }

    @Override
    public OnShow onShow() {
        return new OnShow.Viewed(board.animation().level().named(lesson.title()));
    }

    @Override
    public boolean isWatched() {
        return true;
    }
}

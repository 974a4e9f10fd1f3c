package deadwater.game.screens.menu;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Sound;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.screens.DescribedScreen;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Settings;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.leds.art.Icon;
import deadwater.leds.cards.CodePicture;
import deadwater.rules.Move;
import deadwater.rules.generate.PuzzleCode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Dials a puzzle's code, a digit at a time. It has six digits, and going on past the sixth makes it eight. */
public final class CodeEntryScreen extends DescribedScreen {
    private static final int REFUSAL_MILLIS = 1_200;

    private final Settings settings;
    private final Destination back;
    private int[] digits = new int[PuzzleCode.SHORT_DIGITS];
    private int cursor;
    private boolean typedLast;
    private int typedInARow;

    CodeEntryScreen(Settings settings, Destination back) {
        super(
                new Prompt(Input.PAD, Text.PROMPT_DIAL),
                new Prompt(Input.A, Text.PROMPT_NEXT_DIGIT),
                new Prompt(Input.B, Text.PROMPT_BACK));
        this.settings = settings;
        this.back = back;
    }

    @Override
    public Destination update(Presses presses, long now) {
        Move move = presses.pressedOrRepeatedDirection();
        if (move != null) {
            digits[cursor] = Math.floorMod(digits[cursor] - move.rowStep(), 10);
            // Typing the last digit leaves the cursor on it, so one step back must come to that digit.
            moveCursor(typedLast && move == Move.LEFT ? 0 : move.columnStep());
            typedLast = false;
            typedInARow = 0;
            settings.play(Sound.STEP);
            return Go.NOWHERE;
        }
        if (presses.justPressed(Button.A)) {
            return acceptDigit();
        }
        return presses.wantsBack() ? back : Go.NOWHERE;
    }

    @Override
    public Destination handle(Request request, long now) {
        if (request instanceof Request.TypeDigit typed) {
            if (typedLast && cursor < PuzzleCode.LONG_DIGITS - 1) {
                moveCursor(1);
            }
            digits[cursor] = typed.digit();
            if (++typedInARow == PuzzleCode.SHORT_DIGITS && cursor == PuzzleCode.SHORT_DIGITS - 1) {
                // A code that is typed anew owes nothing to the end of a longer one.
                digits = Arrays.copyOf(digits, PuzzleCode.SHORT_DIGITS);
            }
            typedLast = cursor == digits.length - 1;
            // Some long codes begin with a short one, so six typed digits wait for A or for a seventh.
            return typedLast && cursor < PuzzleCode.LONG_DIGITS - 1 ? Go.NOWHERE : acceptDigit();
        }
        return Go.NOWHERE;
    }

    private void moveCursor(int step) {
        int wanted = cursor + step;
        if (wanted == PuzzleCode.SHORT_DIGITS) {
            digits = Arrays.copyOf(digits, PuzzleCode.LONG_DIGITS);
        } else if (wanted < PuzzleCode.SHORT_DIGITS
                && Arrays.stream(digits).skip(PuzzleCode.SHORT_DIGITS).sum() == 0) {
            digits = Arrays.copyOf(digits, PuzzleCode.SHORT_DIGITS);
        }
        cursor = Math.floorMod(wanted, digits.length);
    }

    private Destination acceptDigit() {
        if (cursor < digits.length - 1) {
            cursor++;
            return Go.NOWHERE;
        }
        Optional<PuzzleCode> code = PuzzleCode.tryParse(dialled());
        if (code.isPresent()) {
            return new Destination.OpenCode(code.get());
        }
        settings.play(Sound.BUMP);
        Slide refusal = Slide.card(REFUSAL_MILLIS, Icon.NO, Text.DIAL_WRONG_LED.get(), Text.DIAL_WRONG.with(dialled()));
        // The digits stay to be mended. Typing goes over them from the first.
        cursor = typedLast ? 0 : cursor;
        typedLast = false;
        typedInARow = 0;
        return new Slideshow(List.of(refusal), settings.tempo(), this);
    }

    private String dialled() {
        return Arrays.stream(digits).mapToObj(Integer::toString).collect(Collectors.joining());
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        CodePicture.draw(canvas, digits, cursor, beat);
    }

    @Override
    public Content content() {
        return new Content.Digits(dialled(), cursor);
    }

    @Override
    public String caption() {
        return Text.DIAL_CAPTION.get();
    }
}

package deadwater.commands.bringup;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Handheld;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.base.device.Sound;
import deadwater.leds.art.Font;
import deadwater.leds.driver.TestPicture;

/**
 * A test of the LEDs, the buttons and the speaker that needs no terminal. Patterns run in a loop, and a press shows
 * that button's letter. Holding any button ends the test, since any one of them may be dead. Two pairs of
 * buttons also choose a {@link NextStep}.
 */
public final class SelfCheck extends BringUpStep {
    /** What is to come before the game. */
    public enum NextStep {
        PLAY,
        CALIBRATE,
        /** To go back from a calibrated layout to the config's. */
        FORGET
    }

    private static final int NUMBERS_MILLIS = 4000;
    private static final int LINE_MILLIS = 120;
    private static final int TONES_MILLIS = 3000;
    private static final int ALL_LIT_MILLIS = 2000;
    private static final int LETTER_MILLIS = 2500;
    private static final int HOLD_MILLIS = 2000;
    private static final int IDLE_MILLIS = 60_000;
    private static final int BLINK_MILLIS = 250;
    private static final int SMALL_SIDE = 16;
    private static final Ink[] ACTORS = {Ink.PLAYER, Ink.EXIT, Ink.SHARK, Ink.ZOMBIE};

    private final Canvas numbers;

    /** What is drawn here is enlarged to fill the panel, so that a letter can be read on an OLED too. */
    private final Canvas small;

    private int seen;
    private Button latest = Button.A;
    private long pressedAt;

    public SelfCheck(Handheld handheld) {
        super(handheld);
        numbers = TestPicture.of(handheld.display().width(), handheld.display().height());
        int scale = Math.max(1, Math.min(numbers.width(), numbers.height()) / SMALL_SIDE);
        small = new Canvas(numbers.width() / scale, numbers.height() / scale);
    }

    /** Whether A and B are held. */
    public static boolean isRequested(Handheld handheld) {
        int held = handheld.buttons().poll(handheld.clock().millis());
        return Button.A.isIn(held) && Button.B.isIn(held);
    }

    /** What the buttons that ended the test ask for. One that has been down since the start may be stuck, and does not count. */
    public NextStep nextStep() {
        int holding = held() & seen;
        if (holding == (Button.A.bit() | Button.B.bit())) {
            return NextStep.CALIBRATE;
        }
        return holding == (Button.B.bit() | Button.MENU.bit()) ? NextStep.FORGET : NextStep.PLAY;
    }

    @Override
    boolean step(int pressed, long elapsed) {
        if (pressed != 0) {
            seen |= pressed;
            latest = Button.of(Integer.numberOfTrailingZeros(pressed));
            pressedAt = elapsed;
            speaker().play(Sound.SELECT);
        }
        return elapsed - pressedAt >= (latest.isIn(held() & seen) ? HOLD_MILLIS : IDLE_MILLIS);
    }

    @Override
    void paint(Canvas canvas, long elapsed) {
        if (seen != 0 && elapsed - pressedAt < LETTER_MILLIS) {
            drawButtons(canvas, elapsed);
        } else {
            drawPattern(canvas, elapsed);
        }
    }

    /** The latest button's letter, over a dot for each: lit once it has worked, and blinking while it is down. */
    private void drawButtons(Canvas canvas, long elapsed) {
        small.clear();
        String letter = latest.name().substring(0, 1);
        int top = (small.height() - Font.SMALL.height() - 2) / 2;
        Font.SMALL.draw(small, letter, (small.width() - Font.SMALL.width(letter)) / 2, top);
        int pitch = small.width() / (Button.COUNT + 1);
        int left = (small.width() - (Button.COUNT - 1) * pitch - 1) / 2;
        for (Button button : Button.values()) {
            boolean lit = button.isIn(held()) ? elapsed / BLINK_MILLIS % 2 == 0 : button.isIn(seen);
            small.set(left + button.ordinal() * pitch, small.height() - 1, lit ? Ink.TEXT : Ink.DARK);
        }
        TestPicture.enlarge(small, canvas);
    }

    /** Numbers for the layout, a line down and a line across for shorts, and all lit for dead LEDs and the supply. */
    private void drawPattern(Canvas canvas, long elapsed) {
        int linesEnd = (canvas.height() + canvas.width()) * LINE_MILLIS;
        int allLitEnd = linesEnd + ALL_LIT_MILLIS;
        int end = allLitEnd + (handheld.display().shades() == Shades.ONE_BIT ? 0 : TONES_MILLIS);
        int phase = (int) (elapsed % (NUMBERS_MILLIS + end)) - NUMBERS_MILLIS;
        int line = phase / LINE_MILLIS;
        if (phase < 0) {
            canvas.copyFrom(numbers);
        } else if (line < canvas.height()) {
            canvas.fill(0, line, canvas.width(), 1, Ink.TEXT);
        } else if (phase < linesEnd) {
            canvas.fill(line - canvas.height(), 0, 1, canvas.height(), Ink.TEXT);
        } else if (phase < allLitEnd) {
            canvas.fill(0, 0, canvas.width(), canvas.height(), Ink.TEXT);
        } else {
            drawTones(canvas);
        }
    }

    /** Four bright bars on a dim ground. In colour they are white, yellow, red and green. */
    private void drawTones(Canvas canvas) {
        canvas.fill(0, 0, canvas.width(), canvas.height(), Ink.WALL);
        int pitch = canvas.width() / ACTORS.length;
        for (int bar = 0; bar < ACTORS.length; bar++) {
            canvas.fill(bar * pitch + pitch / 4, canvas.height() / 4, pitch / 2, canvas.height() / 2, ACTORS[bar]);
        }
    }
}

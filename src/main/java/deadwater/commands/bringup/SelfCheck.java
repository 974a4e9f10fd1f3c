package deadwater.commands.bringup;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Handheld;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.base.device.Sound;
import deadwater.leds.art.Font;

/**
 * A test of the LEDs, the buttons and the speaker that needs no terminal. Patterns run in a loop, and a press shows
 * that button's letter. Holding any button ends the test, since any one of them may be dead. Two pairs of
 * buttons end it with a {@link Wish}.
 */
public final class SelfCheck {
    /** What is to come before the game. */
    public enum Wish {
        PLAY,
        CALIBRATE,
        /** To go back from a calibrated layout to the config's. */
        FORGET
    }

    private static final int FRAME_MILLIS = 10;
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

    private final Handheld handheld;
    private final Canvas canvas;
    private final Canvas numbers;

    /** What is drawn here is enlarged to fill the panel, so that a letter can be read on an OLED too. */
    private final Canvas small;

    private final long start;
    private int held;
    private int seen;
    private Button latest = Button.A;
    private long pressedAt;

    private SelfCheck(Handheld handheld, int held) {
        this.handheld = handheld;
        this.held = held;
        canvas = new Canvas(handheld.display().width(), handheld.display().height());
        numbers = new Canvas(canvas.width(), canvas.height());
        TestPicture.draw(numbers);
        int scale = Math.max(1, Math.min(canvas.width(), canvas.height()) / SMALL_SIDE);
        small = new Canvas(canvas.width() / scale, canvas.height() / scale);
        start = handheld.clock().millis();
        pressedAt = start;
    }

    /** Returns at once, unless A and B are held. */
    public static Wish offer(Handheld handheld) {
        int held = handheld.buttons().poll(handheld.clock().millis());
        return Button.A.isIn(held) && Button.B.isIn(held) ? new SelfCheck(handheld, held).run() : Wish.PLAY;
    }

    /** For an owner who has asked for it in another way. */
    public static Wish open(Handheld handheld) {
        return new SelfCheck(handheld, handheld.buttons().poll(handheld.clock().millis())).run();
    }

    private Wish run() {
        for (long now = start; !isOver(now); now = handheld.clock().millis()) {
            readButtons(now);
            canvas.clear();
            if (seen != 0 && now - pressedAt < LETTER_MILLIS) {
                drawButtons(now);
            } else {
                drawPattern(now - start);
            }
            handheld.display().show(canvas, now);
            handheld.watchdog().feed(now);
            handheld.clock()
                    .sleep((int) Math.min(FRAME_MILLIS, handheld.display().refresh(now) - now));
        }
        // A button that has been down since the start may be stuck, and does not count.
        int holding = handheld.buttons().ended() ? 0 : held & seen;
        if (holding == (Button.A.bit() | Button.B.bit())) {
            return Wish.CALIBRATE;
        }
        return holding == (Button.B.bit() | Button.MENU.bit()) ? Wish.FORGET : Wish.PLAY;
    }

    private boolean isOver(long now) {
        int patience = latest.isIn(held & seen) ? HOLD_MILLIS : IDLE_MILLIS;
        return now - pressedAt >= patience || handheld.buttons().ended();
    }

    private void readButtons(long now) {
        int before = held;
        held = handheld.buttons().poll(now);
        int pressed = held & ~before;
        if (pressed != 0) {
            seen |= pressed;
            latest = Button.of(Integer.numberOfTrailingZeros(pressed));
            pressedAt = now;
            handheld.speaker().play(Sound.SELECT);
        }
    }

    /** The latest button's letter, over a dot for each: lit once it has worked, and blinking while it is down. */
    private void drawButtons(long now) {
        small.clear();
        String letter = latest.name().substring(0, 1);
        int top = (small.height() - Font.SMALL.height() - 2) / 2;
        Font.SMALL.draw(small, letter, (small.width() - Font.SMALL.width(letter)) / 2, top);
        int pitch = small.width() / (Button.COUNT + 1);
        int left = (small.width() - (Button.COUNT - 1) * pitch - 1) / 2;
        for (Button button : Button.values()) {
            boolean lit = button.isIn(held) ? now / BLINK_MILLIS % 2 == 0 : button.isIn(seen);
            small.set(left + button.ordinal() * pitch, small.height() - 1, lit ? Ink.TEXT : Ink.DARK);
        }
        TestPicture.enlarge(small, canvas);
    }

    /** Numbers for the layout, a line down and a line across for shorts, and all lit for dead LEDs and the supply. */
    private void drawPattern(long elapsed) {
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
            drawTones();
        }
    }

    /** Four bright bars on a dim ground. In colour they are white, yellow, red and green. */
    private void drawTones() {
        canvas.fill(0, 0, canvas.width(), canvas.height(), Ink.WALL);
        int pitch = canvas.width() / ACTORS.length;
        for (int bar = 0; bar < ACTORS.length; bar++) {
            canvas.fill(bar * pitch + pitch / 4, canvas.height() / 4, pitch / 2, canvas.height() / 2, ACTORS[bar]);
        }
    }
}

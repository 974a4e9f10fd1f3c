package deadwater.hosts.web;

import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.gamepad.Gamepad;

/** Every gamepad that the browser knows, as one set of buttons. The numbers are those of its standard layout. */
final class Gamepads implements Buttons {
    // A browser sends no event for a press, so a pad must be polled.
    private static final int POLL_MILLIS = 10;
    private static final double PUSHED = 0.6;
    private static final double LET_GO = 0.4;
    private static final int BUTTON_COUNT = 16;

    private boolean present;
    private int held;

    /** @param wake has the game tick soon */
    Gamepads(Runnable wake) {
        Window.current().addEventListener("gamepadconnected", (Event event) -> {
            present = true;
            wake.run();
        });
    }

    @Override
    public int poll(long nowMillis) {
        int down = 0;
        if (present) {
            JSArray<Gamepad> pads = connected();
            present = pads.getLength() > 0;
            for (int i = 0; i < pads.getLength(); i++) {
                down |= read(pads.get(i));
            }
        }
        held = down;
        return held;
    }

    @Override
    public long nextPollAt(long nowMillis) {
        return present ? nowMillis + POLL_MILLIS : Clock.NEVER;
    }

    private int read(Gamepad pad) {
        double across = axis(pad, 0);
        double down = axis(pad, 1);
        int buttons = pushed(Button.LEFT, -across)
                | pushed(Button.RIGHT, across)
                | pushed(Button.UP, -down)
                | pushed(Button.DOWN, down);
        for (int index = 0; index < BUTTON_COUNT; index++) {
            buttons |= isPressed(pad, index) ? bitOf(index) : 0;
        }
        return buttons;
    }

    private static int bitOf(int index) {
        return switch (index) {
            case 0 -> Button.A.bit();
            case 1, 2 -> Button.B.bit();
            case 3, 8, 9 -> Button.MENU.bit();
            case 12 -> Button.UP.bit();
            case 13 -> Button.DOWN.bit();
            case 14 -> Button.LEFT.bit();
            case 15 -> Button.RIGHT.bit();
            default -> 0;
        };
    }

    // A stick that rests at one threshold would chatter.
    private int pushed(Button direction, double lean) {
        return lean > (direction.isIn(held) ? LET_GO : PUSHED) ? direction.bit() : 0;
    }

    @JSBody(script = "return Array.from(navigator.getGamepads()).filter(Boolean);")
    private static native JSArray<Gamepad> connected();

    @JSBody(
            params = {"pad", "index"},
            script = "return pad.axes[index] || 0;")
    private static native double axis(Gamepad pad, int index);

    @JSBody(
            params = {"pad", "index"},
            script = "return index < pad.buttons.length && pad.buttons[index].pressed;")
    private static native boolean isPressed(Gamepad pad, int index);
}

package deadwater.hosts.web;

import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import java.util.Arrays;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.gamepad.Gamepad;
import org.teavm.jso.gamepad.GamepadButton;

/** Every gamepad that the browser knows, as one set of buttons. The numbers are those of its standard layout. */
final class Gamepads implements Buttons {
    // A browser sends no event for a press, so a pad must be polled.
    private static final int POLL_MILLIS = 10;
    private static final double PUSHED = 0.6;
    private static final double LET_GO = 0.4;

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
        double[] axes = Arrays.copyOf(pad.getAxes(), 2);
        int buttons = pushed(Button.LEFT, -axes[0])
                | pushed(Button.RIGHT, axes[0])
                | pushed(Button.UP, -axes[1])
                | pushed(Button.DOWN, axes[1]);
        GamepadButton[] all = pad.getButtons();
        for (int index = 0; index < all.length; index++) {
            buttons |= all[index].isPressed() ? bitOf(index) : 0;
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

    // There are two thresholds, since a stick that rests near a single one would flicker on and off.
    private int pushed(Button direction, double lean) {
        return lean > (direction.isIn(held) ? LET_GO : PUSHED) ? direction.bit() : 0;
    }

    @JSBody(script = "return Array.from(navigator.getGamepads()).filter(Boolean);")
    private static native JSArray<Gamepad> connected();
}

package deadwater.hosts.web;

import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.gamepad.Gamepad;

/** Every gamepad that the browser knows, as one set of buttons. The numbers are those of its standard layout. */
final class Gamepads implements Buttons {
    // A browser tells nobody of a press, so a pad has to be asked.
    private static final int POLL_MILLIS = 10;
    private static final double PUSHED = 0.6;
    private static final double LET_GO = 0.4;
    private static final Map<Integer, Button> BUTTONS = Map.of(
            0,
            Button.A,
            1,
            Button.B,
            2,
            Button.B,
            3,
            Button.MENU,
            8,
            Button.MENU,
            9,
            Button.MENU,
            12,
            Button.UP,
            13,
            Button.DOWN,
            14,
            Button.LEFT,
            15,
            Button.RIGHT);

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
        for (Map.Entry<Integer, Button> button : BUTTONS.entrySet()) {
            buttons |= isPressed(pad, button.getKey()) ? button.getValue().bit() : 0;
        }
        return buttons;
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

package deadwater.leds.driver.ws2812;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.driver.Interview;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.TestPicture;
import deadwater.leds.driver.ws2812.Ws2812.Ws2812Panel;
import java.util.List;

/**
 * Finds the order of the colours, once the layout is known. Two bars each light one channel, and a letter between them
 * names a colour to point at. The letter is white, which looks the same in every order.
 *
 * @param probe what the display was opened as
 */
record ColourSurvey(Interview interview, Ws2812Panel probe, Tiling tiling) {
    private static final List<String> NAMES = List.of("red", "green", "blue");

    /** The answer that points at what the probe sends as each channel. Its blue has no bar. */
    private static final List<Button> ANSWERS = List.of(Button.LEFT, Button.RIGHT, Button.A);

    /** Two answers would settle it. The third shows up a slip, and then all are asked again. */
    ColourOrder run() {
        while (true) {
            List<ColourOrder> possible = List.of(ColourOrder.values());
            for (int channel = 0; channel < NAMES.size() && !possible.isEmpty(); channel++) {
                int asked = channel;
                int sentAs = ANSWERS.indexOf(ask(channel));
                possible = possible.stream()
                        .filter(order -> sentAs >= 0
                                && order.place(asked) == probe.order().place(sentAs))
                        .toList();
            }
            if (!possible.isEmpty()) {
                return possible.get(0);
            }
            interview.say("Each bar has one colour. Once more from red.");
        }
    }

    private Button ask(int channel) {
        Canvas picture = TestPicture.letter(ColourOrder.CHANNELS.charAt(channel), tiling.width(), tiling.height());
        int bar = picture.width() / PanelKeys.MODULE;
        // These two inks are pure red and pure green.
        picture.fill(0, 0, bar, picture.height(), Ink.SHARK);
        picture.fill(picture.width() - bar, 0, bar, picture.height(), Ink.DIM_ZOMBIE);
        return interview.ask(
                "Which bar is " + NAMES.get(channel) + ": left or right? If neither is, A (ok).",
                (canvas, elapsed) -> tiling.copy(picture, probe.tiling(), canvas));
    }
}

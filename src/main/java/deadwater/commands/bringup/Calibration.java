package deadwater.commands.bringup;

import deadwater.base.config.ConfigKey;
import deadwater.base.device.Handheld;
import deadwater.hosts.pi.Pinout;
import deadwater.hosts.pi.input.LearntPad;
import deadwater.hosts.pi.input.UsbButtons;
import deadwater.leds.driver.DarkPanel;
import deadwater.leds.driver.Panel;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a person has found out about new hardware.
 *
 * @param layout the config keys that describe the panel, or nothing if they left before confirming them
 * @param pad the controls of a USB pad, if one was learnt
 * @param faults a line for each button that does not work, and for a dark panel, with its fix
 */
public record Calibration(Optional<Map<ConfigKey, String>> layout, Optional<LearntPad> pad, List<String> faults) {
    /**
     * Learns a pad that is plugged in, tests the buttons and then finds the panel's layout. Either the buttons or a
     * keyboard can answer its questions.
     *
     * @param probe the panel that the handheld's display was opened as
     * @param usb null on an emulator
     */
    public static Calibration run(
            Handheld handheld,
            Panel probe,
            Pinout pinout,
            @Nullable UsbButtons usb,
            InputStream keyboard,
            PrintWriter out) {
        return run(new Dialogue(handheld, Answer.listen(keyboard), out), probe, pinout, usb);
    }

    /** Finds only the layout, for a person who sees no question but the LEDs. It is empty if they leave. */
    public static Optional<Map<ConfigKey, String>> byButtons(Handheld handheld, Panel probe) {
        Dialogue dialogue = new Dialogue(handheld, new ArrayDeque<>(), new PrintWriter(Writer.nullWriter()));
        while (true) {
            try {
                return Optional.of(probe.survey(dialogue));
            } catch (Dialogue.Abandoned left) {
                return Optional.empty();
            } catch (DarkPanel slip) {
                // They came here by the LEDs, so they can see them. Leaving would cost them a restart.
            }
        }
    }

    /** Learns a USB device and nothing else. It may be one that poses as a keyboard, or is yet to be plugged in. */
    public static Optional<LearntPad> learnUsb(
            Handheld handheld, UsbButtons usb, InputStream keyboard, PrintWriter out) {
        try {
            return new PadLesson(new Dialogue(handheld, Answer.listen(keyboard), out), usb).run(true);
        } catch (Dialogue.Abandoned left) {
            return Optional.empty();
        }
    }

    static Calibration run(Dialogue dialogue, Panel probe, Pinout pinout, @Nullable UsbButtons usb) {
        Optional<LearntPad> pad = Optional.empty();
        List<String> faults = new ArrayList<>();
        try {
            boolean hasButtons = !pinout.buttons().isEmpty();
            if (usb != null && usb.hasPad()) {
                PadLesson lesson = new PadLesson(dialogue, usb);
                pad = lesson.run(false);
                hasButtons &= pad.isPresent() || !lesson.typedSkip();
            }
            if (hasButtons) {
                faults.addAll(new ButtonCheck(dialogue, pinout).run());
            }
            dialogue.say("""

                    Now the panel. Hold it as you will play it. Answer with the buttons, or type words and then Enter:
                      the pad   up, down, left, right (or u, d, l, r)
                      A         ok
                      B         back
                      MENU      quit
                    """);
            return new Calibration(Optional.of(probe.survey(dialogue)), pad, faults);
        } catch (Dialogue.Abandoned left) {
            return new Calibration(Optional.empty(), pad, faults);
        } catch (DarkPanel dark) {
            faults.add(String.valueOf(dark.getMessage()));
            return new Calibration(Optional.empty(), pad, faults);
        }
    }
}

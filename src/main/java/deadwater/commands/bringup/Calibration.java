package deadwater.commands.bringup;

import deadwater.base.config.ConfigKey;
import deadwater.base.device.Handheld;
import deadwater.hosts.jvm.Loop;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pi.Pinout;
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
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds out about new hardware by asking a person, and holds what has been found. */
public final class Calibration {
    private static final String HOW_TO_ANSWER = """
            Now the panel. Hold it as you will play it. Answer with the buttons, or type words and then Enter:
              the pad   up, down, left, right (or u, d, l, r)
              A         ok
              B         back
              MENU      quit
            """;

    private final Handheld handheld;
    private final Queue<Answer> typed;
    private final PrintWriter out;
    private final List<String> faults = new ArrayList<>();
    private Optional<Map<ConfigKey, String>> layout = Optional.empty();
    private Optional<LearntPad> pad = Optional.empty();
    private boolean stopped;

    /** For a person who sees no question but the LEDs. */
    public Calibration(Handheld handheld) {
        this(handheld, new ArrayDeque<>(), new PrintWriter(Writer.nullWriter()));
    }

    /** Either the buttons or the keyboard can answer. */
    public Calibration(Handheld handheld, InputStream keyboard, PrintWriter out) {
        this(handheld, Answer.listen(keyboard), out);
    }

    Calibration(Handheld handheld, Queue<Answer> typed, PrintWriter out) {
        this.handheld = handheld;
        this.typed = typed;
        this.out = out;
    }

    /**
     * Learns a pad that is plugged in, tests the buttons and then finds the panel's layout.
     *
     * @param probe the panel that the handheld's display was opened as
     * @param usb null on an emulator
     */
    public Calibration findAll(Panel probe, Pinout pinout, @Nullable UsbButtons usb) {
        PadLesson lesson = usb != null && usb.hasPad() ? teach(usb, false) : null;
        boolean testsButtons = !pinout.buttons().isEmpty() && (lesson == null || !lesson.skippedAll());
        if (lesson == null || lesson.isFinished()) {
            ask(dialogue -> {
                faults.clear();
                if (testsButtons) {
                    new ButtonCheck(dialogue, pinout, faults).run();
                }
                dialogue.say(HOW_TO_ANSWER);
                try {
                    layout = Optional.of(probe.survey(dialogue));
                } catch (DarkPanel dark) {
                    faults.add(String.valueOf(dark.getMessage()));
                }
            });
        }
        return this;
    }

    public Calibration findLayout(Panel probe) {
        ask(dialogue -> {
            while (layout.isEmpty()) {
                try {
                    layout = Optional.of(probe.survey(dialogue));
                } catch (DarkPanel slip) {
                    // They got here by reading the LEDs, so "nothing is lit" was a slip. Ask again.
                }
            }
        });
        return this;
    }

    /** The device may be one that poses as a keyboard, or is yet to be plugged in. */
    public Calibration findPad(UsbButtons usb) {
        teach(usb, true);
        return this;
    }

    /** The config keys that describe the panel, or nothing if the person left before confirming them. */
    public Optional<Map<ConfigKey, String>> layout() {
        return layout;
    }

    public Optional<LearntPad> pad() {
        return pad;
    }

    /** A line for each button that does not work, and for a dark panel, with its fix. */
    public List<String> faults() {
        return faults;
    }

    /** Whether the process was told to stop meanwhile, or the battery ran flat. */
    public boolean isStopped() {
        return stopped;
    }

    private PadLesson teach(UsbButtons usb, boolean keyboardsToo) {
        PadLesson lesson = new PadLesson(handheld, typed, out, usb, keyboardsToo);
        stopped = !Loop.run(lesson);
        pad = lesson.result();
        return lesson;
    }

    private void ask(Consumer<Dialogue> script) {
        stopped = !Loop.run(new Dialogue(handheld, typed, out, script));
    }
}

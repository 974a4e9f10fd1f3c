package deadwater.commands.bringup;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Button;
import deadwater.hosts.jvm.Loop;
import deadwater.hosts.pi.Pinout;
import deadwater.hosts.pi.Pinouts;
import deadwater.hosts.pi.input.FakeDevice;
import deadwater.hosts.pi.input.UsbButtons;
import deadwater.hosts.pi.input.UsbOptions;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class PadLessonTest {
    private final Bench bench = new Bench(Panels.of(), Panels.of());
    private final UsbButtons usb = new UsbButtons(new UsbOptions(KeyboardOwner.CONSOLE, null), bench);
    private final FakeDevice pad = FakeDevice.encoder();
    private final FakeDevice keyboard = FakeDevice.keyboard();
    private final Queue<Answer> typed = new ArrayDeque<>();
    private final StringWriter terminal = new StringWriter();
    private final Calibration calibration = new Calibration(bench.handheld, typed, new PrintWriter(terminal));

    PadLessonTest() {
        usb.pluggedIn(pad);
        usb.pluggedIn(keyboard);
    }

    @Test
    void learnsAxesKeysAndATriggerAndUsesThemAtOnce() {
        everySecond(
                () -> keyboard.tap(31),
                () -> move(4, -100, 0),
                () -> move(4, 100, 0),
                () -> pad.tap(292),
                () -> pad.tap(292),
                () -> pad.tap(293),
                () -> move(5, 100, 0, -100),
                () -> typed.add(Answer.SKIP),
                () -> pad.tap(288));

        assertThat(teach().result().orElseThrow())
                .hasToString("0079:0006 up:axis4- down:axis4+ left:key292 right:key293 a:axis5+ menu:key288");
        assertThat(terminal.toString()).containsOnlyOnce("That one is taken");
        assertThat(usb.poll(0)).isZero();
        pad.tap(288);
        assertThat(usb.poll(0)).isEqualTo(Button.MENU.bit());
    }

    @Test
    void quittingHalfWayGivesThePadBackAsItWas() {
        everySecond(() -> pad.tap(288), () -> typed.add(Answer.QUIT));

        PadLesson lesson = teach();
        assertThat(lesson.isFinished()).isFalse();
        assertThat(lesson.result()).isEmpty();

        pad.tap(288);
        assertThat(usb.poll(0)).isEqualTo(Button.A.bit());
    }

    @Test
    void oneSkipPassesOverThePadAndTheWiredButtons() {
        everySecond(() -> typed.add(Answer.SKIP), () -> typed.add(Answer.QUIT));

        Calibration found = calibration.findAll(Panels.of(), Pinouts.of(), usb);

        assertThat(found.pad()).isEmpty();
        assertThat(terminal.toString()).contains("Now the panel").doesNotContain("Press DOWN", "First, the buttons");
    }

    @Test
    void aButtonWithoutAPinIsNotAskedFor() {
        checkButtons(Pinouts.of("pin-menu = none", "buttons-active = high"));

        assertThat(terminal.toString()).contains("Press B.", "and to 3.3 V").doesNotContain("MENU");
    }

    @Test
    void aStuckButtonMayBeASwitchOfTheOtherKind() {
        bench.held = Button.UP.bit() | Button.DOWN.bit();

        assertThat(checkButtons(Pinouts.of("buttons-inverted = down left")).subList(0, 3))
                .satisfiesExactly(
                        up -> assertThat(up).contains("is joined to ground", "add up to buttons-inverted"),
                        down -> assertThat(down).contains("is not joined to ground", "take down out of"),
                        left -> assertThat(left).contains("does nothing", "a short"));
    }

    private PadLesson teach() {
        PadLesson lesson = new PadLesson(bench.handheld, typed, new PrintWriter(terminal), usb, false);
        Loop.run(lesson);
        return lesson;
    }

    private List<String> checkButtons(Pinout pinout) {
        List<String> faults = new ArrayList<>();
        Loop.run(new Dialogue(bench.handheld, typed, new PrintWriter(terminal), dialogue -> {
            faults.clear();
            new ButtonCheck(dialogue, pinout, faults).run();
        }));
        return faults;
    }

    private void move(int axis, int... percents) {
        for (int percent : percents) {
            pad.listener.axis(axis, percent);
        }
    }

    private void everySecond(Runnable... acts) {
        Queue<Runnable> toCome = new ArrayDeque<>(List.of(acts));
        bench.everyFrame = () -> {
            if (bench.now % 1000 == 0 && !toCome.isEmpty()) {
                toCome.remove().run();
            }
        };
    }
}

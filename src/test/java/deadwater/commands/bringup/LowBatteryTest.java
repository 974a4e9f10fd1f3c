package deadwater.commands.bringup;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Sound;
import deadwater.hosts.jvm.Loop;
import deadwater.hosts.pi.Pinouts;
import deadwater.leds.art.Icon;
import deadwater.leds.driver.Panel;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The battery is watched in every step of bring-up, as it is in the game. */
class LowBatteryTest {
    private static final Panel PANEL = Panels.of();

    /** Each runs a step, and says whether another may follow it. */
    static Stream<Named<Predicate<Bench>>> steps() {
        return Stream.of(
                Named.of("the notice", bench -> Loop.run(new MistakeNotice(bench.handheld, 3))),
                Named.of("the panel test", bench -> Loop.run(new SelfCheck(bench.handheld))),
                Named.of(
                        "by buttons",
                        bench -> !new Calibration(bench.handheld)
                                .findLayout(PANEL)
                                .isStopped()),
                Named.of(
                        "calibrate",
                        bench -> !new Calibration(
                                        bench.handheld,
                                        InputStream.nullInputStream(),
                                        new PrintWriter(Writer.nullWriter()))
                                .findAll(PANEL, Pinouts.of(), null)
                                .isStopped()));
    }

    @ParameterizedTest
    @MethodSource("steps")
    void aFlatBatteryIsWarnedOfAndThenSwitchesOff(Predicate<Bench> step) {
        Bench bench = new Bench(PANEL, PANEL);
        bench.everyFrame = () -> bench.batteryLow = bench.now > 1_000;

        assertThat(step.test(bench)).isFalse();
        assertThat(bench.heard).containsExactly(Sound.ALARM);
        assertThat(bench.switchedOffAt).isBetween(14_000L, 14_100L);
        assertThat(bench.leds().litCount()).isZero();
    }

    @Test
    void everyModuleShowsTheWarningAndAChargerLetsTheQuestionsGoOn() {
        Bench bench = new Bench(PANEL, PANEL.probe());
        List<Integer> lit = new ArrayList<>();
        bench.everyFrame = () -> {
            bench.batteryLow = bench.now < 6_000;
            // During the warning, this press must not end the calibration.
            bench.held = bench.now == 4_000 || bench.now == 20_000 ? Button.MENU.bit() : 0;
            if (bench.now == 5_000) {
                lit.add(bench.leds().litCount());
            }
        };

        assertThat(new Calibration(bench.handheld).findLayout(PANEL.probe()).isStopped())
                .isFalse();
        assertThat(lit).containsExactly(4 * litIn(Icon.BATTERY));
        assertThat(bench.now).isBetween(20_000L, 20_100L);
        assertThat(bench.switchedOffAt).isNegative();
    }

    private static int litIn(Icon icon) {
        Canvas module = new Canvas(8, 8);
        icon.bitmap().draw(module, 0, 0, Ink.TEXT);
        return Long.bitCount(module.block(0, 0, false));
    }
}

package deadwater.commands.bringup;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Button;
import deadwater.hosts.jvm.Loop;
import deadwater.leds.driver.Panel;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SelfCheckTest {
    private static final int A_AND_B = Button.A.bit() | Button.B.bit();

    private final Bench bench = new Bench(Panels.of("panel = 16x8"), Panels.of("panel = 16x8"));

    @Test
    void withoutBothButtonsNoTimePasses() {
        bench.held = Button.A.bit();

        assertThat(SelfCheck.isRequested(bench.handheld)).isFalse();
        bench.held = A_AND_B;
        assertThat(SelfCheck.isRequested(bench.handheld)).isTrue();
        assertThat(bench.now).isZero();
    }

    @Test
    void leftAloneItLightsEveryLedAndEndsAfterAMinute() {
        List<String> pictures = new ArrayList<>();
        bench.held = A_AND_B;
        bench.everyFrame = () -> {
            pictures.add(bench.leds().toString());
            assertThat(bench.now - bench.fedAt).isLessThan(100);
        };

        Loop.run(new SelfCheck(bench.handheld));

        assertThat(pictures.get(0)).isEqualTo("""
                ###.....###.....
                #.......#.......
                ....#......###..
                ...##........#..
                ....#......###..
                ....#......#....
                ...###.....###..
                ................
                """);
        assertThat(pictures).contains("################\n".repeat(8), "..#.............\n".repeat(8));
        assertThat(bench.fedAt).isEqualTo(60_000);
    }

    @Test
    void aPressShowsItsLetterAndHoldingItLeaves() {
        bench.held = A_AND_B;
        bench.everyFrame = () -> bench.held = bench.now < 500 ? Button.UP.bit() : Button.LEFT.bit();

        Loop.run(new SelfCheck(bench.handheld));

        assertThat(bench.fedAt).isEqualTo(2500);
        assertThat(bench.heard).hasSize(2);
        assertThat(bench.leds()).hasToString("""
                ......#.........
                ......#.........
                ......#.........
                ......#.........
                ......###.......
                ................
                ................
                .#...#..........
                """);
    }

    @Test
    void dimWallsGoOnAlternatingWhileTheTonesAreShown() {
        Panel panel = Panels.of("panel = 16x8", "walls = dim");
        Bench dim = new Bench(panel, panel);
        List<Integer> lit = new ArrayList<>();
        dim.held = A_AND_B;
        dim.everyFrame = () -> lit.add(dim.leds().litCount());

        Loop.run(new SelfCheck(dim.handheld));

        assertThat(lit).containsSequence(32, 128, 32, 128);
    }

    @Test
    void anOledShowsALetterFourTimesAsLarge() {
        Panel panel = Panels.of("chip = sh1106");
        Bench oled = new Bench(panel, panel);
        oled.held = A_AND_B;
        oled.everyFrame = () -> oled.held = Button.LEFT.bit();

        Loop.run(new SelfCheck(oled.handheld));

        assertThat(oled.leds().toString()).contains("." + "#".repeat(12) + ".");
    }

    @Test
    void itEndsWithTheButtons() {
        bench.held = A_AND_B;
        bench.everyFrame = () -> bench.ended = bench.now >= 300;

        Loop.run(new SelfCheck(bench.handheld));

        assertThat(bench.now).isEqualTo(300);
    }
}

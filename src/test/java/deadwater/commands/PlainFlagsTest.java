package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainFlagsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "--display pi",
                "--kiosk yes --panel 32x8 --data-dir play",
                "--chip sh1106 --pin-a none",
                "--build oled-hat",
                "--config hardware/handheld.conf"
            })
    void theyMeanWhatTheyMeanToPicocli(String flags) {
        String[] words = flags.split(" ", -1);

        Config config = PlainFlags.parse(List.of(words)).loader().load().inForce();

        assertThat(config).isEqualTo(Configs.ofFlags(words));
    }

    @Test
    void theSampleThatIsPreloadedForALevelCanBeDrawn() {
        assertThatCode(new Preloader(true)::run).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--level a.level", "--code 123456 --display mock"})
    void aLevelOrACodeNeedsNoPicocli(String flags) {
        assertThat(PlainFlags.parse(List.of(flags.split(" ", -1)))).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "--kiosk",
                "--kiosk --panel 8x8",
                "--panel=8x8",
                "--Panel 8x8",
                "--panel 8x8 --panel 8x8",
                "--level",
                "--code 1 --code 2",
                "--brightness -1",
                "--panel 8x8 stray"
            })
    void anythingElseIsLeftToPicocli(String flags) {
        assertThat(PlainFlags.parse(List.of(flags.split(" ", -1)))).isNull();
    }
}

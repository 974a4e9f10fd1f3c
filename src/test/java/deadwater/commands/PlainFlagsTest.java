package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainFlagsTest {
    @ParameterizedTest
    @ValueSource(strings = {"--display pi", "--kiosk yes --panel 32x8 --data-dir play", "--chip sh1106 --pin-a none"})
    void theyMeanWhatTheyMeanToPicocli(String flags) {
        String[] words = flags.split(" ", -1);

        Config config = ConfigOptions.loadWith(PlainFlags.read(List.of(words)).orElseThrow())
                .inForce();

        assertThat(config).isEqualTo(Configs.ofFlags(words));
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
                "--level a.level",
                "--config a.conf",
                "--brightness -1",
                "--panel 8x8 stray"
            })
    void anythingElseIsLeftToPicocli(String flags) {
        assertThat(PlainFlags.read(List.of(flags.split(" ", -1)))).isEmpty();
    }
}

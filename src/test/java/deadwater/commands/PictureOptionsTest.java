package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.leds.driver.EmulatedPanel;
import deadwater.rules.format.LevelFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class PictureOptionsTest {
    @ParameterizedTest
    @CsvSource({
        "P.....E, --walls=auto, 16x16 TWO_TONES",
        "P......E, --walls=plain, 32x32 ONE_BIT",
        "P......E, --panel=96x8, 96x8 TWO_TONES",
        "P......E, --chip=ws2812, 32x32 COLOUR",
        "P......E, --chip=sh1106, 128x64 ONE_BIT"
    })
    void thePanelFitsTheBoardUnlessAFlagOrTheChipSettlesIt(String board, String flag, String expected) {
        PictureOptions options = CommandLine.populateCommand(new PictureOptions(), flag);

        EmulatedPanel panel = options.panelFor(LevelFile.parse("test", board).grid());

        assertThat(panel.width() + "x" + panel.height() + " " + panel.shades()).isEqualTo(expected);
    }
}

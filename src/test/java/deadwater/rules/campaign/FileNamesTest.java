package deadwater.rules.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
    @ParameterizedTest
    @CsvSource({
        "aux.level, _aux.level",
        "NUL, _NUL",
        "'com1 .old.level', '_com1 .old.level'",
        "'Year 7 ', Year 7_",
        "etc., etc_",
        "a:b, a_b",
        "console.level, console.level",
        "récif.level, récif.level"
    })
    void aStorableNameSuitsWindowsAndStaysAsItIs(String name, String stored) {
        assertThat(FileNames.storable(name)).isEqualTo(stored);
        assertThat(FileNames.storable(stored)).isEqualTo(stored);
    }
}

package deadwater.hosts.pi.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsbOptionsTest {
    private static final String CLEAN = "1234:abcd up:axis1- down:axis1+ a:key288";

    @ParameterizedTest
    @ValueSource(strings = {CLEAN, "1234:ABCD  A: Key288,\tup : axis01-, DOWN:axis1+", CLEAN + ","})
    void aPadIsReadAsPeopleTypeIt(String text) {
        assertThat(pad(text)).hasToString(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            xbox | must be auto, or a USB id
            1234:abcd | must be auto, or a USB id
            1234:abcd up:axis1 | not 'up:axis1'
            1234:abcd up:key768 | not 'up:key768'
            1234:abcd up:axis64+ | not 'up:axis64+'
            1234:abcd start:key1 | must be one of up, down
            1234:abcd a:key1 a:key2 | names a twice
            1234:abcd a:key1 b:key1 | names key1 twice
            """)
    void aMistakeIsNamed(String text, String message) {
        assertThatThrownBy(() -> pad(text)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    @Test
    void aKioskKeepsItsKeyboardFromTheLoginPrompt() {
        assertThat(UsbOptions.read(new ConfigValues(), true).keyboard()).isEqualTo(KeyboardOwner.GAME);
        assertThat(UsbOptions.read(new ConfigValues(), false).keyboard()).isEqualTo(KeyboardOwner.SHARED);
    }

    private static LearntPad pad(String text) {
        ConfigValues values = new ConfigValues();
        values.put(ConfigValue.ofFlag(UsbOptions.PAD, text));
        return UsbOptions.read(values, false).pad();
    }
}

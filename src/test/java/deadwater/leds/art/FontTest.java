package deadwater.leds.art;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Canvas;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FontTest {
    private static final String CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789?/*-+_()&#.,!:' ";

    @ParameterizedTest
    @EnumSource
    void everyCharacterHasAGlyphOfItsOwn(Font font) {
        String all = font == Font.LARGE ? CAPITALS + "abcdefghijklmnopqrstuvwxyz;" : CAPITALS;
        assertThat(all.chars().mapToObj(character -> written(font, Character.toString(character))))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void accentsAreDroppedAndOtherScriptsAreQuestionMarks(Font font) {
        assertThat(written(font, "Zoē Čech")).isEqualTo(written(font, "Zoe Cech"));
        assertThat(written(font, "Я€\u001b")).isEqualTo(written(font, "???"));
    }

    @ParameterizedTest
    @EnumSource
    void namesAsAPhoneTypesThemHaveNoQuestionMarks(Font font) {
        Map.of(
                        "Ada’s", "Ada's",
                        "„A“–”B\"", "'A'-'B'",
                        "Łodź", "Lodz",
                        "Søren", "Soren",
                        "Ștefan", "Stefan",
                        "🦈Reef❤️", "Reef")
                .forEach((typed, plain) -> assertThat(written(font, typed)).isEqualTo(written(font, plain)));
        assertThat(Font.canWrite("🦈🦈")).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void everyLetterOfTheBuiltInLanguagesIsDrawnOrHasItsUsualStandIn(Font font) {
        String letters = "àâæçéèêëîïôœùûüÿäößáíñóú";
        for (char letter : (letters + letters.toUpperCase(Locale.ROOT) + "¿¡«»\u00A0").toCharArray()) {
            assertThat(written(font, String.valueOf(letter))).as("%s", letter).isNotEqualTo(written(font, "?"));
        }
        assertThat(written(font, "Œuf")).isEqualTo(written(font, "OEuf"));
        assertThat(written(font, "Größe")).isNotEqualTo(written(font, "Große"));
        assertThat(written(font, "año")).isNotEqualTo(written(font, "ano"));
        assertThat(written(Font.SMALL, "Größe")).isEqualTo(written(Font.SMALL, "GRÖSSE"));
    }

    @Test
    void everyAccentedLatinLetterIsDrawn() {
        for (char letter = 'À'; letter <= 'ž'; letter++) {
            if (Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD)
                            .charAt(0)
                    <= 'z') {
                assertThat(Font.canWrite(String.valueOf(letter)))
                        .as("%s", letter)
                        .isTrue();
            }
        }
    }

    @Test
    void aNumberIsDrawnAsItsDigits() {
        assertThat(picture(canvas -> Font.LARGE.draw(canvas, 1907, 0, 0))).isEqualTo(written(Font.LARGE, "1907"));
    }

    @Test
    void aParagraphBreaksBetweenWordsAndCentresEachLine() {
        assertThat(picture(canvas -> Paragraph.draw(canvas, "AB CD E", 0, 0, 21, 11)))
                .isEqualTo(picture(canvas -> {
                    Font.SMALL.draw(canvas, "AB CD", 2, 0);
                    Font.SMALL.draw(canvas, "E", 9, 6);
                }));
        assertThat(Paragraph.fits("AB CD E", 21, 11)).isTrue();
        assertThat(Paragraph.fits("AB CD E", 21, 10)).isFalse();
        assertThat(Paragraph.fits("ABCDEFG", 21, 11)).isFalse();
    }

    @Test
    void aParagraphThatIsTooLongStaysInItsBox() {
        assertThat(picture(canvas -> Paragraph.draw(canvas, "A".repeat(500), 0, 0, 7, 11)))
                .isEqualTo(picture(canvas -> {
                    Font.SMALL.draw(canvas, "AA", 0, 0);
                    Font.SMALL.draw(canvas, "AA", 0, 6);
                }));
    }

    private static String written(Font font, String text) {
        return picture(canvas -> font.draw(canvas, text, 0, 0));
    }

    private static String picture(Consumer<Canvas> drawing) {
        Canvas canvas = new Canvas(48, 24);
        drawing.accept(canvas);
        return canvas.toString();
    }
}

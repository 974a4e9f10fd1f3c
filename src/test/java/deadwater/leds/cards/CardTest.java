package deadwater.leds.cards;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.game.model.Score;
import deadwater.game.screens.play.ResultPainter;
import deadwater.leds.art.Font;
import deadwater.leds.art.Icon;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardTest {
    private static final int RESULT_BEATS = 28;

    @Test
    void everyIconFitsTheSmallestPanelAndLooksLikeNoOther() {
        assertThat(Icon.values())
                .allMatch(icon -> icon.bitmap().width() <= 8 && icon.bitmap().height() <= 7);
        assertThat(Arrays.stream(Icon.values())
                        .map(icon -> film(8, 8, 1, (canvas, beat) -> Card.draw(canvas, icon, "WORD", beat))
                                .get(0)
                                .toString()))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "8,8,A",
        "8,8,SHARK",
        "16,16,RETRY",
        "16,16,Year 4 Otters and Z",
        "32,8,Year 4 Otters and Z",
        "8,32,MENU"
    })
    void theFirstAndLastLettersAreSeenInTheTimeThatACardIsGiven(int width, int height, String word) {
        int beats = Card.beatsToRead(word, "", width, height);
        List<Canvas> film = film(width, height, beats, (canvas, beat) -> Card.draw(canvas, Icon.WAIT, word, beat));
        assertThat(film).anyMatch(frame -> shows(frame, word.substring(0, 1)));
        assertThat(film).anyMatch(frame -> shows(frame, word.substring(word.length() - 1)));
    }

    @ParameterizedTest
    @CsvSource({"16,16,11,11", "16,16,123,108", "32,8,11,11", "32,8,123,108", "32,32,28,23", "8,32,28,23"})
    void turnsAndParAreSeenWholeInOneFrame(int width, int height, int turns, int par) {
        assertThat(film(
                        width,
                        height,
                        RESULT_BEATS,
                        new ResultPainter(new Score(turns, par, Score.PearlChance.OPEN, 0, 0, 0))::draw))
                .anyMatch(frame -> shows(frame, "" + turns) && shows(frame, "" + par));
    }

    @Test
    void theSmallestPanelShowsEachOfThemWholeInTurn() {
        assertThat(film(
                        8,
                        8,
                        RESULT_BEATS,
                        new ResultPainter(new Score(28, 23, Score.PearlChance.OPEN, 0, 0, 0))::draw))
                .anyMatch(frame -> shows(frame, "28"))
                .anyMatch(frame -> shows(frame, "23"))
                .anyMatch(frame -> shows(frame, "A"));
    }

    @ParameterizedTest
    @CsvSource({"8,8", "16,16", "32,8", "32,32", "128,64"})
    void aWinWhoseParIsUnknownShowsNoStars(int width, int height) {
        assertThat(film(
                        width,
                        height,
                        RESULT_BEATS,
                        new ResultPainter(new Score(40, 20, Score.PearlChance.OPEN, 0, 0, 0))::draw))
                .anyMatch(CardTest::hasStars);
        assertThat(film(
                        width,
                        height,
                        RESULT_BEATS,
                        new ResultPainter(new Score(40, 0, Score.PearlChance.OPEN, 0, 0, 0))::draw))
                .noneMatch(CardTest::hasStars)
                .allMatch(frame -> frame.toString().contains("#"));
    }

    @ParameterizedTest
    @CsvSource({"8,8", "16,8", "16,16", "24,8", "32,8", "32,16", "32,32", "8,32"})
    void everyDigitOfAShortOrLongCodeIsShown(int width, int height) {
        for (int length : new int[] {6, 8}) {
            int[] digits = IntStream.rangeClosed(1, length).toArray();
            List<Canvas> film = film(
                    width,
                    height,
                    6 * length,
                    (canvas, beat) -> CodePicture.draw(canvas, digits, CodePicture.NO_CURSOR, beat));
            for (int digit : digits) {
                assertThat(film).as("digit %d", digit).anyMatch(frame -> shows(frame, "" + digit));
            }
        }
    }

    private static List<Canvas> film(int width, int height, int beats, ObjIntConsumer<Canvas> drawing) {
        return IntStream.range(0, beats)
                .mapToObj(beat -> {
                    Canvas canvas = new Canvas(width, height);
                    drawing.accept(canvas, beat);
                    return canvas;
                })
                .toList();
    }

    private static boolean hasStars(Canvas frame) {
        return IntStream.range(0, frame.width() * frame.height())
                .anyMatch(pixel -> frame.ink(pixel % frame.width(), pixel / frame.width()) == Ink.STAR);
    }

    /** Whether the text stands anywhere in the frame, whole, in the small font. */
    private static boolean shows(Canvas frame, String text) {
        return shows(frame, text, Font.SMALL) || shows(frame, text, Font.NARROW);
    }

    private static boolean shows(Canvas frame, String text, Font font) {
        Canvas wanted = new Canvas(font.width(text), font.height());
        font.draw(wanted, text, 0, 0);
        for (int top = 0; top + wanted.height() <= frame.height(); top++) {
            for (int left = 0; left + wanted.width() <= frame.width(); left++) {
                if (matches(frame, left, top, wanted)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean matches(Canvas frame, int left, int top, Canvas wanted) {
        int width = wanted.width();
        return IntStream.range(0, width * wanted.height())
                .allMatch(i -> wanted.isLit(i % width, i / width) == frame.isLit(left + i % width, top + i / width));
    }
}

package deadwater.rules.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import deadwater.base.BadInput;
import deadwater.rules.Level;
import deadwater.rules.Rules;
import deadwater.rules.Samples;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Verdict;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleCodeTest {
    /** Codes are promised for ever. */
    @Test
    void aCodeGivesTheLevelThatItAlwaysGave() {
        assertThat(PuzzleCode.daily(5)).hasToString("308650");
        assertThat(LevelFile.format(PuzzleCode.parse("308650").level())).isEqualTo("""
                name: Code 308650
                shark: 2,0 2,1 1,1

                ...E...
                ...#.##
                ....###
                .###P#.
                ...Z...
                ....#..
                .#..#..
                """);
    }

    @ParameterizedTest
    @CsvSource({"100008, 1, false", "500009, 5, false", "600007, 1, true", "900001, 4, true", "000000, 5, true"})
    void theFirstDigitIsTheKind(String digits, int difficulty, boolean slide) {
        PuzzleCode code = PuzzleCode.parse(digits);
        Level level = code.level();
        assertThat(code).hasToString(digits);
        assertThat(code.difficulty()).isEqualTo(difficulty);
        assertThat(level.rules().slide()).isEqualTo(slide);
        assertThat(Samples.solve(level).verdict()).isEqualTo(Verdict.YES);
    }

    @Test
    void anyOneWrongDigitIsNoticed() {
        for (int round = 0; round < 20; round++) {
            String code =
                    PuzzleCode.endless(1, round, EnumSet.allOf(Variation.class)).toString();
            for (int place = 0; place < code.length(); place++) {
                for (int digit = 0; digit < 10; digit++) {
                    String typed = code.substring(0, place) + digit + code.substring(place + 1);
                    assertThat(PuzzleCode.tryParse(typed).isPresent()).isEqualTo(typed.equals(code));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "3110000, false, true, false, false, 1, 1",
        "3220000, false, false, true, false, 1, 2",
        "2400000, false, false, false, true, 0, 1",
        "0730000, true, true, true, true, 2, 1"
    })
    void aLongCodeNamesItsRulesAndEnemies(
            String firstDigits, boolean slide, boolean grab, boolean hungry, boolean gates, int sharks, int zombies) {
        assertThat(completions(firstDigits)).hasSize(1);
        Level level = completions(firstDigits).get(0).level();
        assertThat(level.name()).startsWith("Code " + firstDigits).hasSize(13);
        assertThat(level.rules()).isEqualTo(new Rules(slide, grab, hungry));
        assertThat(level.grid().hasGates()).isEqualTo(gates);
        assertThat(level.sharks()).hasSize(sharks);
        assertThat(level.zombies()).hasSize(zombies);
    }

    /** The level of a short code, unknown rules, unknown enemies, and hunger with no shark. */
    @ParameterizedTest
    @ValueSource(strings = {"3010000", "3810000", "3140000", "3200000"})
    void aLongCodeThatNamesNoLevelOfItsOwnIsRefused(String firstDigits) {
        assertThat(completions(firstDigits)).isEmpty();
    }

    @Test
    void leadingZerosDoNotMakeALongCodeAShortOne() {
        assertThat(PuzzleCode.parse("00000000")).isNotEqualTo(PuzzleCode.parse("000000"));
    }

    @Test
    void endlessUsesEveryVariationThatWasMetAndNoOther() {
        for (Set<Variation> met : List.of(
                Set.of(Variation.GRAB), Set.of(Variation.HUNGRY, Variation.GATES), EnumSet.allOf(Variation.class))) {
            Set<Variation> seen = EnumSet.noneOf(Variation.class);
            for (int round = 0; round < 6; round++) {
                seen.addAll(Variation.in(PuzzleCode.endless(5, round, met).level()));
            }
            assertThat(seen).isEqualTo(met);
        }
    }

    @Test
    void everyEndlessRoundHasACodeAndOneWithNoVariationKeepsItsShortCode() {
        for (int round = 0; round < 300; round++) {
            PuzzleCode code = PuzzleCode.endless(-3, round, EnumSet.allOf(Variation.class));
            assertThat(PuzzleCode.tryParse(code.toString())).contains(code);
            assertThat(code.toString()).hasSize(code.length());
            assertThat(code.equals(PuzzleCode.endless(-3, round, Set.of())))
                    .isEqualTo(code.length() == PuzzleCode.SHORT_DIGITS)
                    .isEqualTo(round % 3 == 0);
        }
    }

    private static List<PuzzleCode> completions(String firstDigits) {
        return IntStream.range(0, 10)
                .mapToObj(check -> PuzzleCode.tryParse(firstDigits + check))
                .flatMap(Optional::stream)
                .toList();
    }

    @Test
    void digitsMayBeGrouped() {
        assertThat(List.of(PuzzleCode.parse(" 308 650"), PuzzleCode.parse("308-650")))
                .containsOnly(PuzzleCode.daily(5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "30865", "3086500", "+00000", "3O8650", "٣٠٨٦٥٠"})
    void otherTextIsRefused(String text) {
        assertThatExceptionOfType(BadInput.class)
                .isThrownBy(() -> PuzzleCode.parse(text))
                .withMessageEndingWith("a code is six or eight digits");
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE, -1, 0, Long.MAX_VALUE})
    void aWrongDateDoesNoHarm(long day) {
        PuzzleCode code = PuzzleCode.daily(day);
        assertThat(PuzzleCode.tryParse(code.toString())).contains(code);
        assertThat(Samples.solve(code.level()).verdict()).isEqualTo(Verdict.YES);
    }

    @Test
    void noDailyPuzzleComesAgainForTwentySevenYears() {
        assertThat(LongStream.range(20_000, 30_000)
                        .mapToObj(PuzzleCode::daily)
                        .distinct()
                        .count())
                .isEqualTo(10_000);
    }

    @Test
    void endlessRoundsGrowHarderAndLaterSlide() {
        assertThat(IntStream.range(0, 16)
                        .map(round -> PuzzleCode.endless(7, round, Set.of())
                                        .toString()
                                        .charAt(0)
                                - '0'))
                .containsExactly(1, 1, 1, 2, 2, 2, 8, 3, 3, 4, 9, 4, 5, 5, 0, 5);
        assertThat(PuzzleCode.endless(Long.MIN_VALUE, Integer.MAX_VALUE, Set.of())
                        .difficulty())
                .isEqualTo(5);
        assertThat(PuzzleCode.endless(7, 0, Set.of())).isNotEqualTo(PuzzleCode.endless(8, 0, Set.of()));
    }
}

package deadwater.rules.generate;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.Grid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
    private final SeededRandom random = new SeededRandom(1);

    @Test
    void isSplitMix64() {
        SplittableRandom theJdks = new SplittableRandom(1);
        for (int draw = 0; draw < 10; draw++) {
            assertThat(random.nextLong()).isEqualTo(theJdks.nextLong());
        }
    }

    @Test
    void everyOrderedPickIsEquallyLikely() {
        // 5 x 4 x 3 picks. Chance passes a chi-square of 98.3, with 59 degrees of freedom, once in a thousand.
        assertUniform(60, 98.3, () -> {
            int[] items = {0, 1, 2, 3, 4, 99};
            random.pickToFront(items, 5, 3);
            return List.of(items[0], items[1], items[2]);
        });
    }

    @Test
    void pickingNearlyEveryCellTakesOneDrawForEach() {
        int[] cells = IntStream.range(0, 961).toArray();
        random.pickToFront(cells, cells.length, 960);
        SeededRandom counted = new SeededRandom(1);
        IntStream.range(0, 960).forEach(draw -> counted.nextLong());

        assertThat(random.nextLong()).isEqualTo(counted.nextLong());
        assertThat(IntStream.of(cells).distinct()).hasSize(961);
    }

    @Test
    void eachOfferIsPickedEquallyOften() {
        assertUniform(10, 27.9, () -> {
            IntStream.range(0, 10).forEach(random::offer);
            return random.pickOffered();
        });
        assertThat(random.pickOffered()).isEqualTo(Grid.NOWHERE);
    }

    private static void assertUniform(int outcomes, double criticalChiSquare, Supplier<Object> draw) {
        int each = 1000;
        Map<Object, Integer> counts = new HashMap<>();
        for (int i = 0; i < outcomes * each; i++) {
            counts.merge(draw.get(), 1, Integer::sum);
        }
        assertThat(counts).hasSize(outcomes);
        assertThat(counts.values().stream()
                        .mapToDouble(count -> Math.pow(count - each, 2) / each)
                        .sum())
                .isLessThan(criticalChiSquare);
    }
}

package deadwater.base.device;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import java.util.Locale;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectionFilterTest {
    private int contacts;
    private final DirectionFilter filter = new DirectionFilter(millis -> contacts);
    private final StringJoiner changes = new StringJoiner(" ");
    private long now;
    private int held;

    /** A script is polled at each number, which is a pause. What the game sees is written with the time of each change. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            graze let go first  | 0 +up 16 +right 100 -right 16 -up 500          | +up@0 -up@132
            graze let go last   | 0 +up 16 +right 100 -up 16 -right 500          | +up@0 -up@116
            graze on lifting    | 0 +up 100 +right 10 -up 40 -right 500          | +up@0 -up@110
            graze landing first | 0 +right 16 +up 16 -right 150 -up 500          | +right@0 -right@32
            both in one poll    | 0 +up +left 100 -up 30 -left 500               | +up@0 -up@100
            wobble              | 0 +up 80 +left 9 -up 20 +up 9 -left 90 -up 500 | +up@0 -up@89
            graze during a hold | 0 +up 900 +left 300 -left 900 -up 0            | +up@0 -up@2100
            roll                | 0 +up 100 +right 30 -up 100 -right 0           | +up@0 -up@130 +right@190 -right@230
            diagonal, then hold | 0 +up +right 30 -up 900 -right 0               | +up@0 -up@30 +right@280 -right@930
            quick taps          | 0 +up 20 -up 1 +right 20 -right 0              | +up@0 -up@20 +right@21 -right@41
            swap in one poll    | 0 +up 20 -up +right 20 -right 0                | +up@0 -up@20 +right@20 -right@40
            opposite directions | 0 +up 20 +down 20 -up 20 -down 0               | +up@0 -up@20 +down@20 -down@60
            other buttons       | 0 +a 5 +up 5 +b 5 -a 0                         | +a@0 +up@5 +b@10 -a@15
            stuck at the start  | +up 5 +left 20 -left 0                         | +up@0 +left@5 -left@25
            stuck later         | 0 +up 10000 +left 20 -left 0                   | +up@0 +left@10000 -left@10020
            """)
    void onePushIsOneDirection(String what, String script, String seen) {
        for (String word : script.split(" ", -1)) {
            if (Character.isDigit(word.charAt(0))) {
                pass(Integer.parseInt(word));
            } else {
                contacts ^= Button.valueOf(word.substring(1).toUpperCase(Locale.ROOT))
                        .bit();
            }
        }

        assertThat(changes).hasToString(seen);
        assertThat(filter.nextPollAt(now)).isEqualTo(Clock.NEVER);
    }

    @Test
    void pollingAllocatesNothing() {
        assertThat(Allocation.bytes(() -> {
                    contacts = (contacts + 1) % 16;
                    filter.poll(now += 40);
                }))
                .isZero();
    }

    private void pass(int millis) {
        long end = now + millis;
        do {
            poll();
            now = Math.min(end, filter.nextPollAt(now));
        } while (now < end);
    }

    private void poll() {
        int before = held;
        held = filter.poll(now);
        for (Button button : Button.values()) {
            if (button.isIn(before ^ held)) {
                changes.add((button.isIn(held) ? "+" : "-") + button.name().toLowerCase(Locale.ROOT) + "@" + now);
            }
        }
    }
}

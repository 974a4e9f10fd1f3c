package deadwater.hosts.pi.input;

import static org.assertj.core.api.Assertions.assertThat;

import com.pi4j.io.gpio.digital.DigitalState;
import deadwater.Allocation;
import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.device.DirectionFilter;
import deadwater.hosts.pi.MockInputs;
import deadwater.hosts.pi.MockInputs.Input;
import deadwater.hosts.pi.SteppedClock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A game that polls only when it is woken or has been asked to, against contacts timed in microseconds. */
class WiredButtonsTest {
    private static final int MILLI = 1000;

    private final SteppedClock clock = new SteppedClock();
    private final Random random = new Random(1);
    private final List<Long> pressedAt = new ArrayList<>();
    private long micros;
    private final Input a = MockInputs.activeHigh(() -> micros * 1000);
    private final Input up = MockInputs.activeHigh(() -> micros * 1000);
    private final Input right = MockInputs.activeHigh(() -> micros * 1000);
    private final Buttons buttons = new DirectionFilter(
            new WiredButtons(Map.of(Button.A, a, Button.UP, up, Button.RIGHT, right), clock, () -> micros * 1000));
    private boolean stalled;
    private int held;
    private int polls;

    WiredButtonsTest() {
        buttons.poll(0);
    }

    @Test
    void aCleanPressIsOneMillisecondLate() {
        contact(true, 50 * MILLI);

        assertThat(pressedAt).containsExactly((long) MILLI);
    }

    @Test
    void spikesUnderAMillisecondAreNoPress() {
        for (int spike = 0; spike < 1000; spike++) {
            contact(true, 1 + random.nextInt(MILLI - 1));
            contact(false, 1 + random.nextInt(3 * MILLI));
        }

        assertThat(pressedAt).isEmpty();
    }

    @Test
    void aDropoutWhileHeldIsNoSecondPress() {
        for (int dropout = 0; dropout < 1000; dropout++) {
            contact(true, 2 * MILLI + random.nextInt(100 * MILLI));
            contact(false, 1 + random.nextInt(24 * MILLI));
        }

        assertThat(pressedAt).hasSize(1);
    }

    @Test
    void aThousandPressesWith25MillisecondsOfChatterAtEachEndAreAThousand() {
        for (int press = 0; press < 1000; press++) {
            chatter();
            contact(true, 10 * MILLI + random.nextInt(100 * MILLI));
            chatter();
            contact(false, 30 * MILLI + random.nextInt(100 * MILLI));
        }

        assertThat(pressedAt).hasSize(1000);
        assertThat(held).isZero();
    }

    @Test
    void tapsDuringAStallAreAllSeenInOrder() {
        stalled = true;
        for (Input tapped : List.of(up, right, a, a)) {
            tapped.mockState(DigitalState.HIGH);
            pass(30 * MILLI);
            tapped.mockState(DigitalState.LOW);
            pass(60 * MILLI);
        }

        List<Integer> presses = new ArrayList<>();
        while (buttons.nextPollAt(0) != Clock.NEVER) {
            int before = held;
            held = buttons.poll(0);
            presses.add(held & ~before);
        }
        assertThat(presses)
                .filteredOn(bits -> bits != 0)
                .containsExactly(Button.UP.bit(), Button.RIGHT.bit(), Button.A.bit(), Button.A.bit());
        assertThat(held).isZero();
    }

    @Test
    void aTapThatFollowsAnotherWithinItsReleaseTimeIsNoGraze() {
        contact(up, true, 30 * MILLI);
        contact(up, false, 3 * MILLI);
        contact(right, true, 30 * MILLI);
        contact(right, false, 100 * MILLI);

        assertThat(pressedAt).hasSize(2);
    }

    @Test
    void aGrazeWhileTheFirstContactChattersIsNoPress() {
        contact(up, true, 2 * MILLI);
        contact(up, false, MILLI);
        contact(right, true, 5 * MILLI);
        contact(up, true, 100 * MILLI);
        contact(up, false, 16 * MILLI);
        contact(right, false, 100 * MILLI);

        assertThat(pressedAt).containsExactly((long) MILLI);
    }

    @Test
    void nothingIsPolledWhileAButtonIsHeldOrNoneIs() {
        contact(true, 10_000 * MILLI);
        contact(false, 10_000 * MILLI);

        assertThat(polls).isEqualTo(4);
        assertThat(clock.wakes).isEqualTo(2);
    }

    @Test
    void aButtonThatIsHeldAtTheStartShowsInTheFirstPoll() {
        a.mockState(DigitalState.HIGH);

        assertThat(new WiredButtons(Map.of(Button.A, a), clock).poll(0)).isEqualTo(Button.A.bit());
    }

    @Test
    void pollingAllocatesNothing() {
        a.mockState(DigitalState.HIGH);

        assertThat(Allocation.bytes(() -> held = buttons.poll(buttons.nextPollAt(0))))
                .isZero();
    }

    /** Pieces of every length, from a spike to nearly the whole 25 ms. */
    private void chatter() {
        int longest = 1 + random.nextInt(24 * MILLI);
        int left = 25 * MILLI - 1;
        for (boolean closed = true; left > 0; closed = !closed) {
            int piece = Math.min(left, 1 + random.nextInt(longest));
            contact(closed, piece);
            left -= piece;
        }
    }

    private void contact(boolean closed, int forMicros) {
        contact(a, closed, forMicros);
    }

    private void contact(Input input, boolean closed, int forMicros) {
        input.mockState(DigitalState.getState(closed));
        poll();
        pass(forMicros);
    }

    private void pass(int duration) {
        long end = micros + duration;
        for (long wait = buttons.nextPollAt(0);
                !stalled && wait <= (end - micros) / MILLI;
                wait = buttons.nextPollAt(0)) {
            micros += wait * MILLI;
            poll();
        }
        micros = end;
    }

    private void poll() {
        int before = held;
        held = buttons.poll(0);
        polls++;
        if ((held & ~before) != 0) {
            pressedAt.add(micros);
        }
    }
}

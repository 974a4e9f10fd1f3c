package deadwater.gui;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Request;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InputQueueTest {
    private static final int LEFT = Button.LEFT.bit();
    private static final int A = Button.A.bit();

    private final InputQueue controls = new InputQueue();

    @Test
    void tapsBetweenTwoPollsAreAllSeenInOrderAndNotAtTheFirstPoll() {
        tap(Button.LEFT);
        tap(Button.LEFT);
        tap(Button.A);
        assertThat(polls(8)).containsExactly(0, LEFT, 0, LEFT, 0, A, 0, 0);
    }

    @Test
    void aFloodOfKeysLeavesNoneStuck() {
        for (int i = 0; i < 5000; i++) {
            tap(Button.LEFT);
        }
        assertThat(polls(1100)).endsWith(0, 0);
    }

    @Test
    void closingWaitsForTheLastPress() {
        tap(Button.LEFT);
        controls.leave();
        assertThat(polls(3)).containsExactly(0, LEFT, 0);
        assertThat(controls.ended()).isFalse();
        controls.poll(0);
        assertThat(controls.ended()).isTrue();
    }

    @Test
    void closingDoesNotWaitForAFloodOfKeys() {
        for (int i = 0; i < 600; i++) {
            tap(Button.LEFT);
        }
        controls.leave();
        polls(20);
        assertThat(controls.ended()).isTrue();
    }

    @Test
    void aRequestKeepsItsPlaceAmongThePresses() {
        tap(Button.LEFT);
        controls.ask(Request.Shortcut.RESTART);
        tap(Button.A);
        assertThat(polls(3)).containsExactly(0, LEFT, 0);
        assertThat(controls.takeRequest()).isNull();
        assertThat(polls(1)).containsExactly(0);
        assertThat(controls.takeRequest()).isEqualTo(Request.Shortcut.RESTART);
        assertThat(controls.takeRequest()).isNull();
        assertThat(polls(2)).containsExactly(A, 0);
    }

    private void tap(Button key) {
        controls.hold(key.bit());
        controls.hold(0);
    }

    private int[] polls(int count) {
        return IntStream.range(0, count).map(controls::poll).toArray();
    }
}

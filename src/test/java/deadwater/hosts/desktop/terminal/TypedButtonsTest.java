package deadwater.hosts.desktop.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import deadwater.hosts.desktop.ScreenCopies;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedButtonsTest {
    private static final int GAME_HOLD_MILLIS = 350;

    private record Press(int buttons, long millis) {}

    private final TypedButtons buttons = new TypedButtons();
    private final List<Press> presses = new ArrayList<>();
    private final List<Request> requests = new ArrayList<>();
    private long now;
    private long since;
    private int down;

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 30, 60, 100, 150, 300, 600})
    void tapsAtAnySteadyPaceAreTaps(int gap) {
        for (int i = 0; i < 6; i++) {
            type(KeyAction.RIGHT, gap);
        }
        pass(1000);
        assertThat(presses).hasSize(6).allMatch(press -> press.millis() < GAME_HOLD_MILLIS);
    }

    @ParameterizedTest
    @CsvSource({"660,40", "500,30", "250,35", "500,85"})
    void autoRepeatIsOneHoldAfterTheFirstTap(int delay, int gap) {
        type(KeyAction.RIGHT, delay);
        for (int i = 0; i < 30; i++) {
            type(KeyAction.RIGHT, gap);
        }
        pass(1000);
        assertThat(presses).hasSize(2);
        assertThat(presses.get(1).millis()).isBetween(29L * gap, 29L * gap + 150);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAN_WAIT", "PEEK"})
    void aHoldKeyIsAHoldEvenWithAnotherKeyBehindIt(KeyAction key) {
        type(key, 0);
        type(KeyAction.UP, 3000);
        assertThat(presses)
                .extracting(Press::buttons)
                .containsExactly(key.button().bit(), Button.UP.bit());
        assertThat(presses.get(0).millis()).isBetween(GAME_HOLD_MILLIS + 20L, 500L);
    }

    @Test
    void aStalledGameStillSeesTheHold() {
        type(KeyAction.PLAN_WAIT, 20);
        assertThat(buttons.poll(5000)).isEqualTo(Button.A.bit());
        assertThat(buttons.poll(5005)).isZero();
    }

    @Test
    void twoPlannedWaitsAreTwoButTwoPeeksAreOne() {
        type(KeyAction.PLAN_WAIT, 200);
        type(KeyAction.PLAN_WAIT, 1000);
        type(KeyAction.PEEK, 1000);
        type(KeyAction.PEEK, 5000);
        assertThat(presses).extracting(Press::buttons).containsExactly(16, 16, 64);
    }

    @Test
    void whatWasTypedAheadCountsAndComesBeforeQuitting() {
        type(KeyAction.A, 0);
        type(KeyAction.QUIT, 0);
        type(KeyAction.QUIT, 100);
        assertThat(presses).extracting(Press::buttons).containsExactly(Button.A.bit());
        assertThat(buttons.ended()).isTrue();
    }

    @Test
    void aStrayQAsksAndAnyOtherKeyPlaysOn() {
        type(KeyAction.QUIT, 100);
        assertThat(buttons.isAskingToQuit()).isTrue();
        type(KeyAction.UP, 200);
        assertThat(buttons.isAskingToQuit()).isFalse();
        type(KeyAction.QUIT, 100);
        assertThat(buttons.ended()).isFalse();
        assertThat(presses).hasSize(1);
    }

    @Test
    void anInterruptDropsAPaste() {
        for (int i = 0; i < 600; i++) {
            type(KeyAction.PEEK, 0);
        }
        buttons.leave();
        assertThat(buttons.ended()).isTrue();
        pass(1000);
        assertThat(presses).isEmpty();
    }

    @Test
    void aDigitIsTypedUnderCodeAndMovesElsewhere() {
        buttons.type(Keystroke.ofKeypad(2), 0);
        pass(1000);
        buttons.watch(ScreenCopies.of(new Content.Digits("000000", 0)));
        buttons.type(Keystroke.ofKeypad(8), now);
        buttons.type(Keystroke.ofKeypad(8), now);
        pass(1000);
        assertThat(presses).extracting(Press::buttons).containsExactly(Button.DOWN.bit());
        assertThat(requests).containsExactly(new Request.TypeDigit(8), new Request.TypeDigit(8));
    }

    @Test
    void backspaceGoesBackOneDigitAndFromTheFirstLeaves() {
        buttons.watch(ScreenCopies.of(new Content.Digits("120000", 2)));
        type(KeyAction.B, 1000);
        buttons.watch(ScreenCopies.of(new Content.Digits("120000", 0)));
        type(KeyAction.B, 1000);
        assertThat(presses).extracting(Press::buttons).containsExactly(Button.LEFT.bit(), Button.B.bit());
    }

    @Test
    void hintAndRestartAreRequests() {
        type(KeyAction.HINT, 0);
        type(KeyAction.RESTART, 100);
        assertThat(requests).containsExactly(Request.Shortcut.HINT, Request.Shortcut.RESTART);
        assertThat(presses).isEmpty();
    }

    private void type(KeyAction key, int thenMillis) {
        buttons.type(Keystroke.of(key), now);
        pass(thenMillis);
    }

    private void pass(int millis) {
        for (long end = now + millis; now < end; now += 5) {
            int polled = buttons.poll(now);
            Optional.ofNullable(buttons.takeRequest()).ifPresent(requests::add);
            if (polled != down) {
                if (down != 0) {
                    presses.add(new Press(down, now - since));
                }
                down = polled;
                since = now;
            }
        }
    }
}

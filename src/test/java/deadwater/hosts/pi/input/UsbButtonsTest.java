package deadwater.hosts.pi.input;

import static deadwater.base.device.Button.A;
import static deadwater.base.device.Button.B;
import static deadwater.base.device.Button.LEFT;
import static deadwater.base.device.Button.RIGHT;
import static deadwater.base.device.Button.UP;
import static deadwater.hosts.pi.input.InputCodes.KEY_Q;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.base.device.Button;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pi.SteppedClock;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsbButtonsTest {
    private final SteppedClock clock = new SteppedClock();
    private UsbButtons usb = new UsbButtons(new UsbOptions(KeyboardOwner.SHARED, null), clock);
    private int held;

    @ParameterizedTest
    @CsvSource({
        "0079:0006, 288, A",
        "0079:0006, 289, B",
        "0079:0006, 290, MENU",
        "0079:0006, 297, MENU",
        "0079:0011, 289, A",
        "0079:0011, 290, B",
        "0079:0011, 297, MENU",
        "0810:e501, 288, B",
        "057e:0306, 103, UP",
        "045e:028e, 304, A",
        "045e:028e, 305, B",
        "045e:028e, 315, MENU",
        "054c:0268, 544, UP",
        "045e:0719, 705, RIGHT"
    })
    void aPadThatWasNeverTaughtPlaysByItsNamesOrByAGuess(String id, int key, Button button) {
        plugIn(new FakeDevice(id, 288, 318)).tap(key);

        assertThat(presses()).containsExactly(button);
    }

    @ParameterizedTest
    @CsvSource({"0, -100, LEFT", "0, 100, RIGHT", "1, -100, UP", "1, 100, DOWN", "16, -100, LEFT", "17, 100, DOWN"})
    void sticksAndHatsAreDirections(int axis, int percent, Button button) {
        plugIn(FakeDevice.encoder()).listener.axis(axis, percent);

        assertThat(presses()).containsExactly(button);
        assertThat(clock.wakes).isOne();
    }

    @Test
    void aTremblingStickIsOnePressAndADiagonalIsNone() {
        FakeDevice pad = plugIn(FakeDevice.encoder());
        for (int percent : new int[] {3, 71, 80, 70, 76, 55, 100, -100, -1}) {
            pad.listener.axis(0, percent);
        }
        pad.listener.axis(1, -71);

        assertThat(presses()).containsExactly(RIGHT, LEFT);
        assertThat(held).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "17, 16", "17, 0"})
    void aGrazedDiagonalOfAStickOrAHatIsOnePress(int upAndDown, int leftAndRight) {
        FakeDevice pad = plugIn(FakeDevice.encoder());
        pad.listener.axis(upAndDown, -100);
        pad.listener.axis(leftAndRight, 100);
        pad.listener.axis(leftAndRight, 0);
        pad.listener.axis(upAndDown, 0);

        assertThat(presses()).containsExactly(UP);
    }

    @ParameterizedTest
    @CsvSource({
        "a keyboard, 046d:c31c, 1, 127, 103, 106, 2",
        "a pad whose directions are buttons, 054c:0268, 304, 547, 544, 547, 1",
        "an I-PAC, d209:0420, 1, 127, 103, 106, 1",
        "an encoder with no letters, 0001:0001, 103, 108, 103, 106, 1"
    })
    void onlyATypistRollsFromKeyToKey(String what, String id, int firstKey, int lastKey, int up, int right, int turns) {
        FakeDevice device = plugIn(new FakeDevice(id, firstKey, lastKey));
        device.listener.key(up, true);
        device.listener.key(right, true);
        device.listener.key(up, false);
        device.listener.key(right, false);

        assertThat(presses()).as(what).hasSize(turns).startsWith(UP);
    }

    @Test
    void unpluggingAPadReleasesItsButtonsAndNoOthers() {
        FakeDevice first = plugIn(FakeDevice.encoder());
        FakeDevice second = plugIn(FakeDevice.encoder());
        first.listener.key(288, true);
        second.listener.key(289, true);

        first.listener.gone();

        assertThat(presses()).containsExactly(A, B);
        assertThat(held).isEqualTo(B.bit());
    }

    @Test
    void miceTouchScreensTheHdmiSocketAndThePowerButtonAreLeftAlone() {
        assertThat(List.of(
                        new FakeDevice("046d:c077", 272, 274),
                        new FakeDevice("0eef:0001", 330, 330),
                        FakeDevice.hdmiSocket(),
                        FakeDevice.powerButton()))
                .noneMatch(usb::pluggedIn);
    }

    @Test
    void anArrowTakesASharedKeyboardAndTypingGivesItBackForAMinute() {
        FakeDevice keyboard = plugIn(FakeDevice.keyboard());
        keyboard.tap(InputCodes.KEY_ENTER);
        assertThat(presses()).isEmpty();

        keyboard.tap(InputCodes.KEY_UP);
        keyboard.tap(InputCodes.KEY_ENTER);
        assertThat(presses()).containsExactly(UP, A);
        assertThat(keyboard.grabbed).isTrue();

        keyboard.tap(KEY_Q);
        clock.sleep(59_000);
        keyboard.tap(InputCodes.KEY_UP);
        assertThat(presses()).isEmpty();
        assertThat(keyboard.grabbed).isFalse();

        clock.sleep(1000);
        keyboard.tap(InputCodes.KEY_LEFT);
        assertThat(presses()).containsExactly(LEFT);
    }

    @ParameterizedTest
    @CsvSource({"GAME, true, 1", "CONSOLE, false, 0"})
    void aKeyboardThatIsNotSharedNeverChangesHands(KeyboardOwner owner, boolean grabbed, int pressCount) {
        usb = new UsbButtons(new UsbOptions(owner, null), clock);
        FakeDevice keyboard = plugIn(FakeDevice.keyboard());
        keyboard.tap(KEY_Q);
        keyboard.tap(InputCodes.KEY_UP);

        assertThat(keyboard.grabbed).isEqualTo(grabbed);
        assertThat(presses()).hasSize(pressCount);
    }

    @Test
    void whatWasLearntHoldsForThatProductAlone() {
        LearntPad learnt = new LearntPad("046d:c31c", Map.of(B, KEY_Q));
        usb = new UsbButtons(new UsbOptions(KeyboardOwner.SHARED, learnt), clock);
        FakeDevice posingAsKeyboard = plugIn(FakeDevice.keyboard());
        posingAsKeyboard.tap(KEY_Q);
        posingAsKeyboard.tap(InputCodes.KEY_UP);
        plugIn(FakeDevice.encoder()).tap(288);

        assertThat(presses()).containsExactly(B, A);
        assertThat(posingAsKeyboard.grabbed).isTrue();
    }

    @Test
    void aStalledGameIsSparedALongBacklogAndEndsWithNothingHeld() {
        FakeDevice pad = plugIn(FakeDevice.encoder());
        for (int tap = 0; tap < 100; tap++) {
            pad.tap(288);
        }

        assertThat(presses()).hasSize(8);
        assertThat(held).isZero();
    }

    @Test
    void pressesAllocateNothing() throws Exception {
        assertThat(Allocation.bytesInterpreted(Taps.class)).isZero();
    }

    static final class Taps implements Runnable {
        private final UsbButtonsTest test = new UsbButtonsTest();
        private final FakeDevice pad = test.plugIn(FakeDevice.encoder());
        private final FakeDevice keyboard = test.plugIn(FakeDevice.keyboard());

        @Override
        public void run() {
            pad.tap(288);
            pad.listener.axis(0, 100);
            pad.listener.axis(0, 0);
            keyboard.tap(InputCodes.KEY_UP);
            while (test.usb.nextPollAt(0) == 0) {
                test.usb.poll(0);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"4900, true", "5100, false"})
    void aAndBTogetherAskForTheTestOnlyJustAfterThePadIsPluggedIn(int millis, boolean asks) {
        FakeDevice pad =
                plugIn(new FakeDevice("045e:028e", 304, 305).withKeys(315).withAxes(16, 17));
        clock.sleep(millis);
        pad.listener.key(304, true);
        assertThat(usb.takeTestRequest()).isFalse();
        pad.listener.key(305, true);
        assertThat(usb.takeTestRequest()).isEqualTo(asks);
        assertThat(usb.takeTestRequest()).isFalse();
    }

    @Test
    void theTestFindsAAndBDownAndHoldingThemThereDoesNotAskForItAgain() {
        FakeDevice pad =
                plugIn(new FakeDevice("045e:028e", 304, 305).withKeys(315).withAxes(16, 17));
        pad.listener.key(304, true);
        pad.listener.key(305, true);
        assertThat(usb.takeTestRequest()).isTrue();
        assertThat(usb.poll(0)).isEqualTo(Button.A.bit() | Button.B.bit());

        pad.listener.key(305, false);
        pad.listener.key(305, true);
        assertThat(usb.takeTestRequest()).isFalse();
    }

    private FakeDevice plugIn(FakeDevice device) {
        assertThat(usb.pluggedIn(device)).isTrue();
        return device;
    }

    private List<Button> presses() {
        List<Button> presses = new ArrayList<>();
        while (usb.nextPollAt(0) == 0) {
            int before = held;
            held = usb.poll(0);
            if ((held & ~before) != 0) {
                presses.add(Button.of(Integer.numberOfTrailingZeros(held & ~before)));
            }
        }
        return presses;
    }
}

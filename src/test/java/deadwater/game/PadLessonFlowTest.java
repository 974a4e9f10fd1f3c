package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.base.config.ConfigValue;
import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Handheld;
import deadwater.base.device.MergedButtons;
import deadwater.base.store.FaultyStore;
import deadwater.base.store.MemoryStore;
import deadwater.game.model.Choice;
import deadwater.game.screens.show.PadScreen;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pi.input.FakeDevice;
import deadwater.hosts.pi.input.UsbButtons;
import deadwater.hosts.pi.input.UsbOptions;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import deadwater.hosts.pi.input.UsbPads;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.format.LevelFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A USB pad's lesson from its event codes to the game's screens and the data folder. */
class PadLessonFlowTest {
    private static final String FILE = "deadwater.pads";
    private static final String OPEN_WATER = "....E\n.....\n..P..\n.....\n.....";
    private static final String START = "2,2";
    private static final String TAUGHT = "0079:0006 a:key290 b:key289 menu:key297\n";
    private static final String OTHER = "1234:abcd a:key288\n";

    private final MemoryStore store = new MemoryStore();
    private final Disk disk = new Disk(store, () -> UserLevels.EMPTY);
    private boolean kiosk;
    private LearntPad configured;
    private UsbButtons usb;
    private Player player;
    private FakeDevice pad;

    /** The codes are those of the lowest button, the right one and Start, after the directions if the pad has no hat. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            046d:c216 | 288 | 299 | true  | 289 290 297
            0079:0126 | 288 | 297 | false | 1- 1+ 0- 0+ 290 289 297
            0079:0006 | 288 | 299 | true  | 290 289 297
            0810:e501 | 288 | 297 | false | 1- 1+ 0- 0+ 289 288 297
            0583:2060 | 288 | 295 | false | 1- 1+ 0- 0+ 289 288 295
            0925:8888 | 288 | 303 | false | 300 302 303 301 290 289 296
            0f0d:00c1 | 304 | 317 | true  | 305 306 313
            """)
    void aPadThatNumbersItsButtonsIsAskedOnceAndThenPlays(String id, int first, int last, boolean hat, String answers) {
        start(new FakeDevice(id, first, last).withAxes(0, 1, hat ? 17 : 1));
        List<String> controls = List.of(answers.split(" ", -1));
        String up = hat ? "17-" : controls.get(0);
        String a = controls.get(controls.size() - 3);
        String b = controls.get(controls.size() - 2);

        beginLesson(up);
        press(answers + " " + a);
        assertThat(player.position()).isEqualTo(START);

        start(pad);
        assertThat(press(up + " " + up).position()).isEqualTo("2,0");
        assertThat(press(a + " " + b + " " + b).position()).isEqualTo("2,1");
        assertThat(press(controls.get(controls.size() - 1)).isAt(Choice.RESUME)).isTrue();
    }

    @Test
    void aPadThatNamesItsButtonsIsNotAsked() {
        start(new FakeDevice("045e:028e", 304, 305).withKeys(307, 308, 314, 315).withAxes(0, 1, 16, 17));
        assertThat(press("17-").position()).isEqualTo("2,1");

        start(new FakeDevice("057e:0306", 304, 305).withKeys(103, 105, 106, 108, 257, 258, 316, 407, 412));
        assertThat(press("103 105 305").position()).isEqualTo("2,1");
    }

    @Test
    void pressesMeantForTheGameAndTakenControlsAreNoAnswers() {
        start(FakeDevice.encoder());
        pad.tap(289);
        pad.tap(289);
        press("288 288").pass(1_000);

        press("17- 290 290 289 297 290");

        assertThat(store.texts).containsEntry(FILE, TAUGHT);
    }

    /** The manual's way for a panel that is still scrambled. */
    @ParameterizedTest
    @CsvSource({"17, ''", "1, 'up:axis1- down:axis1+ left:axis0- right:axis0+ '"})
    void allSevenInOrderAndThenATeachAPadWhateverItIsAsked(int lastAxis, String directions) {
        start(new FakeDevice("0079:0006", 288, 299).withAxes(0, 1, lastAxis));
        beginLesson("290");

        press("1- 1+ 0- 0+ 290 289 297 290");

        assertThat(store.texts).containsEntry(FILE, TAUGHT.replace("a:", directions + "a:"));
    }

    @Test
    void aWrongPressIsPutRightAtTheEnd() {
        start(FakeDevice.encoder());
        beginLesson("288");

        assertThat(press("291 289 297 290").caption()).contains("for A");
        press("290 289 297 290");

        assertThat(store.texts).containsEntry(FILE, TAUGHT);
    }

    @Test
    void aTriggerAndAnAxisThatRestsAtOneEndDoNotSpoilTheAnswers() {
        start(FakeDevice.encoder());
        pad.listener.axis(2, 100);
        assertThat(isAsking()).isFalse();
        beginLesson("288");

        pad.listener.axis(3, 100);
        player.pass(1_500);
        for (int percent : new int[] {-95, 0, 100, 0, -100}) {
            pad.listener.axis(5, percent);
        }
        player.pass(400);
        press("289 297 17-");

        assertThat(store.texts).containsEntry(FILE, "0079:0006 a:axis5+ b:key289 menu:key297\n");
    }

    @Test
    void aButtonThatThePadLacksIsWaitedOut() {
        start(FakeDevice.encoder());
        beginLesson("288");

        press("289 288").pass(10_000);
        press("289");

        assertThat(store.texts).containsEntry(FILE, "0079:0006 a:key289 b:key288\n");
    }

    @ParameterizedTest
    @CsvSource({"'', false", "290, false", "290 289, false", "290 289 297, true"})
    void whoeverWalksAwayLeavesTheGameAsItWas(String answers, boolean learnt) {
        start(FakeDevice.encoder());
        player.tap(Button.LEFT);
        beginLesson("1+");
        press(answers);

        for (int second = 0; second < 40 && isAsking(); second++) {
            assertThat(player.pass(1_000).device.lastFedAt).isGreaterThan(player.device.now - 50);
        }

        assertThat(player.position()).isEqualTo("1,2");
        assertThat(store.texts.containsKey(FILE)).isEqualTo(learnt);
        press("17-");
        assertThat(isAsking()).isNotEqualTo(learnt);
    }

    @Test
    void aPadThatIsUnpluggedHalfWayIsAskedAfresh() {
        start(FakeDevice.encoder());
        beginLesson("288");
        press("290");

        pad.listener.gone();
        usb.unplugged(pad);
        assertThat(isAsking()).isFalse();
        assertThat(store.texts).doesNotContainKey(FILE);

        usb.pluggedIn(pad);
        assertThat(beginLesson("288").caption()).contains("for A");
    }

    @Test
    void anotherDevicesBDismissesTheLessonAndUndoesNothing() {
        start(FakeDevice.encoder());
        player.tap(Button.LEFT);
        beginLesson("288").tap(Button.DOWN).tap(Button.B);

        assertThat(press("17-").position()).isEqualTo("1,1");
    }

    @Test
    void aButtonThatMeansNothingYetWakesTheGameToAsk() {
        start(FakeDevice.encoder());
        assertThat(player.pass(61_500).device.asleep).isTrue();

        pad.tap(293);
        player.step();

        assertThat(player.device.asleep).isFalse();
        assertThat(player.screen()).isInstanceOf(PadScreen.class);
    }

    @Test
    void theSettingsAskForEveryButtonAndOtherProductsAreKept() {
        store.texts.put(FILE, TAUGHT + OTHER);
        start(FakeDevice.encoder());

        player.fromPauseMenu(Choice.SETTINGS).choose(Choice.PAD).pass(1_600);
        press("0- 0+ 1+ 1- 291 292 293 291");

        assertThat(player.isAt(Choice.PAD)).isTrue();
        assertThat(store.texts.get(FILE))
                .isEqualTo("0079:0006 up:axis0- down:axis0+ left:axis1+ right:axis1- a:key291 b:key292 menu:key293\n"
                        + OTHER);
        assertThat(press("292 292 0- 17- 289").position()).isEqualTo("2,0");
    }

    @Test
    void aKioskAsksNobodyButUsesWhatItsOwnerTaught() {
        kiosk = true;
        start(FakeDevice.encoder());
        assertThat(press("17- 17- 289").position()).isEqualTo("2,1");
        assertThat(player.fromPauseMenu(Choice.SETTINGS).turnTo(Choice.PAD)).isFalse();

        store.texts.put(FILE, "0079:0006 b:key295");
        start(pad);
        assertThat(press("17- 295").position()).isEqualTo(START);
    }

    @Test
    void theConfigHasTheLastWord() {
        store.texts.put(FILE, TAUGHT);
        configured = LearntPad.read(ConfigValue.ofFlag(UsbOptions.PAD, "0079:0006 up:key290"));
        start(FakeDevice.encoder());

        assertThat(press("290").position()).isEqualTo("2,1");
        assertThat(player.fromPauseMenu(Choice.SETTINGS).turnTo(Choice.PAD)).isFalse();
    }

    @Test
    void aFullDiskAndADamagedFileLoseNoPad() {
        String damaged = "\uFEFF" + OTHER.replace("\n", "\r\n\r\n") + "0079:0006 a:ke";
        store.texts.put(FILE, damaged);
        disk.full = true;
        teach();
        assertThat(press("17- 17- 289").pass(12_000).position()).isEqualTo("2,1");

        disk.full = false;
        player.quit();

        assertThat(store.texts).containsEntry(FILE, TAUGHT + OTHER).containsEntry(FILE + ".damaged-1", damaged);
        assertThat(disk.log).filteredOn(line -> line.contains("pad")).hasSize(2);
    }

    @Test
    void aFileThatCouldNotBeReadAtFirstIsAddedTo() {
        store.texts.put(FILE, OTHER);
        disk.store.fault = FaultyStore.UNREADABLE;
        teach();

        disk.store.fault = FaultyStore.NONE;
        player.pass(6_000);

        assertThat(store.texts).containsEntry(FILE, TAUGHT + OTHER);
    }

    @Test
    void aFrameOfTheLessonAllocatesNothing() {
        start(FakeDevice.encoder());
        beginLesson("288");

        assertThat(Allocation.bytes(() -> {
                    player.device.down ^= Button.UP.bit();
                    player.game.tick(player.device.now);
                }))
                .isZero();
    }

    private void teach() {
        start(FakeDevice.encoder());
        beginLesson("288");
        press("290 289 297 290");
    }

    private void start(FakeDevice pluggedIn) {
        pad = pluggedIn;
        FakeHandheld device = new FakeHandheld(16, 16);
        usb = new UsbButtons(new UsbOptions(KeyboardOwner.SHARED, configured), device);
        usb.pluggedIn(pad);
        Services services = disk.services();
        Buttons buttons = new MergedButtons(device, usb);
        Game game = new Game(
                new Handheld(device, buttons, device, device, device, device),
                device,
                new GameOptions(2, kiosk, 0, 60, true, "", "", List.of(), LevelFile.parse("test", OPEN_WATER), null),
                services.with(new UsbPads(usb, services.store(), services.workers(), services.log())));
        player = new Player(device, game).pass(3_000);
    }

    private Player beginLesson(String control) {
        press(control).pass(1_200);
        assertThat(isAsking()).isTrue();
        return player;
    }

    private boolean isAsking() {
        return player.pass(50).screen() instanceof PadScreen;
    }

    /** Taps keys such as {@code 288}, and ends of axes such as {@code 1-}. */
    private Player press(String controls) {
        for (String control : controls.split(" ", -1)) {
            if (control.matches("\\d+")) {
                pad.tap(Integer.parseInt(control));
            } else if (!control.isEmpty()) {
                int axis = Integer.parseInt(control.substring(0, control.length() - 1));
                pad.listener.axis(axis, control.endsWith("-") ? -100 : 100);
                pad.listener.axis(axis, 0);
            }
            player.pass(400);
        }
        return player;
    }
}

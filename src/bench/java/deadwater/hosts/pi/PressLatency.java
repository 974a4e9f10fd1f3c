package deadwater.hosts.pi;

import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInput;
import deadwater.base.config.ConfigValues;
import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Display;
import deadwater.base.device.Handheld;
import deadwater.base.device.Power;
import deadwater.base.device.Speaker;
import deadwater.base.device.Watchdog;
import deadwater.game.Game;
import deadwater.game.GameOptions;
import deadwater.game.model.Frontend;
import deadwater.hosts.jvm.LocalServices;
import deadwater.hosts.jvm.Loop;
import deadwater.hosts.jvm.SystemClock;
import deadwater.hosts.pi.input.WiredButtons;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.Light;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.chips.Chips;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/**
 * The time from a contact closing to the first transfer that changes the LEDs after the game has read it: the real
 * loop, noise filter and driver on the real clock, with Pi4J's mock pins and a thread for a finger.
 */
final class PressLatency implements Buttons, Bus {
    private static final int PRESSES = 500;
    private static final Panel PANEL = Chips.panel(new ConfigValues());

    // The player is walled off from the enemies, so the game never ends.
    private static final String LEVEL = """
            shark: 0,2 6,2
            P.....E
            #######
            .......
            .#.#.#.
            .......
            .#.#.#.
            Z......
            """;

    private final SystemClock clock = new SystemClock();
    private final MockInputs.Input left = MockInputs.activeHigh(System::nanoTime);
    private final MockInputs.Input right = MockInputs.activeHigh(System::nanoTime);
    private final Buttons buttons = new WiredButtons(Map.of(Button.LEFT, left, Button.RIGHT, right), clock);
    private final ChipModel chips = PANEL.model();
    private final Light before = chips.light().copy();
    private final double[] millis = new double[PRESSES];
    private volatile long closedAt;
    private int held;
    private boolean owed;
    private volatile int measured;

    public static void main(String[] args) throws IOException {
        PressLatency backend = new PressLatency();
        Display panel = PANEL.driver(backend, PanelKind.PI);
        // Dim walls change the picture every 5 ms, which would pass for the answer to a press.
        panel.dimWalls(false);
        Handheld handheld = new Handheld(panel, backend, Speaker.SILENT, backend.clock, Power.MAINS, Watchdog.NONE);
        Path data = Files.createTempDirectory(Path.of("target"), "latency");
        GameOptions options =
                new GameOptions(2, false, 0, 0, true, "", "", List.of(), LevelFile.parse("latency", LEVEL), null);
        Game game = new Game(handheld, Frontend.NONE, options, LocalServices.threaded(data, backend.clock));
        new Thread(backend::press, "finger").start();
        Loop.run(game);

        Arrays.sort(backend.millis);
        System.out.printf(
                "press to SPI over %d presses, ms: median %.2f, 99th percentile %.2f, slowest %.2f%n",
                PRESSES,
                backend.millis[PRESSES / 2],
                backend.millis[PRESSES * 99 / 100 - 1],
                backend.millis[PRESSES - 1]);
    }

    @Override
    public int poll(long nowMillis) {
        int was = held;
        held = buttons.poll(nowMillis);
        if ((held & ~was) != 0) {
            owed = true;
            before.copyFrom(chips.light());
        }
        return held;
    }

    @Override
    public long nextPollAt(long nowMillis) {
        return buttons.nextPollAt(nowMillis);
    }

    @Override
    public boolean ended() {
        return measured == PRESSES;
    }

    @Override
    public boolean send(byte[] bytes, int length, int pulses) {
        long now = System.nanoTime();
        chips.send(bytes, length, pulses);
        chips.startExposure();
        if (owed && !chips.light().looksLike(before)) {
            owed = false;
            int index = measured;
            millis[index] = (now - closedAt) / 1e6;
            measured = index + 1;
        }
        return true;
    }

    /** Gaps are random, so that presses fall anywhere in a frame, and both during and after the last move's animation. */
    private void press() {
        Random random = new Random(1);
        pause(3000);
        for (int press = 0; !ended(); press++) {
            MockDigitalInput contact = press % 2 == 0 ? right : left;
            closedAt = System.nanoTime();
            contact.mockState(DigitalState.HIGH);
            pause(40);
            contact.mockState(DigitalState.LOW);
            pause(40 + 360 * random.nextDouble());
        }
    }

    private static void pause(double millis) {
        LockSupport.parkNanos((long) (millis * 1e6));
    }
}

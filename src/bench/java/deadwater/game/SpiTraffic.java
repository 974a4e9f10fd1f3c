package deadwater.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.config.ConfigValues;
import deadwater.base.device.Canvas;
import deadwater.base.device.Display;
import deadwater.base.device.Handheld;
import deadwater.game.model.Frontend;
import deadwater.hosts.desktop.MockEmulator;
import deadwater.hosts.jvm.LocalServices;
import deadwater.hosts.jvm.Loop;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.chips.Chips;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Counts the bytes that the driver sends over the recorded hour, and what 8 full transfers a frame would be. */
final class SpiTraffic implements Display, Bus {
    private static final int FULL_FRAME_BYTES = 64;
    private static final Panel PANEL = Chips.panel(new ConfigValues());

    private final Display mock;
    private final Driver driver = PANEL.driver(this, PanelKind.MOCK);
    private long frames;
    private long bytes;

    private SpiTraffic(Display mock) {
        this.mock = mock;
    }

    public static void main(String[] args) throws IOException {
        var script = new ByteArrayInputStream(Recording.script().getBytes(UTF_8));
        Handheld mock = MockEmulator.open(new EmulatedPanel(PANEL, PanelKind.MOCK), script, System.out)
                .handheld();
        SpiTraffic count = new SpiTraffic(mock.display());
        Handheld counted =
                new Handheld(count, mock.buttons(), mock.speaker(), mock.clock(), mock.power(), mock.watchdog());
        Path data = Files.createTempDirectory(Path.of("target"), "traffic");
        GameOptions options = new GameOptions(2, false, 0, 0, true, "", "", List.of(), null, null);
        Loop.run(new Game(counted, Frontend.NONE, options, LocalServices.inline(data)));
        long full = count.frames * FULL_FRAME_BYTES;
        System.out.printf(
                "%d frames: %d bytes sent, %d by full frames, %.1fx fewer%n",
                count.frames, count.bytes, full, (double) full / count.bytes);
    }

    @Override
    public boolean send(byte[] message, int length, int pulses) {
        bytes += (long) length * pulses;
        return true;
    }

    @Override
    public int width() {
        return driver.width();
    }

    @Override
    public int height() {
        return driver.height();
    }

    @Override
    public void show(Canvas canvas, long nowMillis) {
        frames++;
        driver.show(canvas, nowMillis);
        mock.show(canvas, nowMillis);
    }

    @Override
    public void sleep(long nowMillis) {
        driver.sleep(nowMillis);
    }

    @Override
    public void brightness(int level) {
        driver.brightness(level);
    }
}

package deadwater.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.config.ConfigValues;
import deadwater.desktop.MockEmulator;
import deadwater.device.Canvas;
import deadwater.device.Display;
import deadwater.device.Handheld;
import deadwater.driver.Bus;
import deadwater.driver.Driver;
import deadwater.driver.EmulatedPanel;
import deadwater.driver.Host;
import deadwater.driver.Panel;
import deadwater.driver.chips.Chips;
import deadwater.host.LocalServices;
import deadwater.host.Loop;
import deadwater.view.Frontend;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Counts the bytes that the driver sends over the recorded hour, and what 8 full transfers a frame would be. */
final class SpiTraffic implements Display, Bus {
    private static final int FULL_FRAME_BYTES = 64;
    private static final Panel PANEL = Chips.panel(new ConfigValues());

    private final Display mock;
    private final Driver driver = PANEL.driver(this, Host.MOCK);
    private long frames;
    private long bytes;

    private SpiTraffic(Display mock) {
        this.mock = mock;
    }

    public static void main(String[] args) throws IOException {
        var script = new ByteArrayInputStream(Recording.script().getBytes(UTF_8));
        Handheld mock = MockEmulator.open(new EmulatedPanel(PANEL, Host.MOCK), script, System.out)
                .handheld();
        SpiTraffic count = new SpiTraffic(mock.display());
        Handheld counted =
                new Handheld(count, mock.buttons(), mock.speaker(), mock.clock(), mock.power(), mock.watchdog());
        Path data = Files.createTempDirectory(Path.of("target"), "traffic");
        GameOptions options = new GameOptions(2, false, 0, 0, true, "", null, null);
        new Loop(new Game(counted, Frontend.NONE, options, LocalServices.inline(data)), mock.clock()).run();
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

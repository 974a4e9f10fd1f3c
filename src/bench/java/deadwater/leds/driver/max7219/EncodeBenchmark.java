package deadwater.leds.driver.max7219;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.Corner;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.PanelKeys.Walls;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.max7219.Max7219.Max7219Panel;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** A 16x16 frame of noise, to a stub bus. Nearly every row changes, which is the worst case. luma_encode.py is its peer. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class EncodeBenchmark {
    private static final int FRAMES = 64;
    private static final int FRAME_MILLIS = 20;

    /** The default, and the one for which luma.led_matrix has least to do. */
    @Param({"FC16", "FC16_270"})
    public Wiring wiring;

    private final Canvas[] frames = new Canvas[FRAMES];
    private Driver panel;
    private long shown;

    @Setup
    public void prepare(Blackhole sink) {
        Random random = new Random(1);
        for (int i = 0; i < FRAMES; i++) {
            frames[i] = new Canvas(16, 16);
            for (int pixel = 0; pixel < 16 * 16; pixel++) {
                frames[i].set(pixel % 16, pixel / 16, random.nextBoolean() ? Ink.TEXT : Ink.DARK);
            }
        }
        Layout layout = new Preset(wiring, Corner.TOP_LEFT, Preset.Snake.NO).layout(2, 2);
        Bus stub = (bytes, length, pulses) -> {
            sink.consume(bytes);
            return true;
        };
        panel = new Max7219Panel(layout, new CurrentBudget(350, 40), 1_000_000, Walls.PLAIN).driver(stub, PanelKind.PI);
        panel.brightness(2);
    }

    @Benchmark
    public void frame() {
        shown++;
        panel.show(frames[(int) (shown % FRAMES)], shown * FRAME_MILLIS);
    }
}

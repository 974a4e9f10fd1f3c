package deadwater;

import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigText;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.gui.picture.LedPainter;
import deadwater.hosts.desktop.picture.Java2dSurface;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.chips.Chips;
import java.awt.image.BufferedImage;
import java.util.Random;

/** Panels of any chip, from config lines such as {@code "chip = ws2812", "panel = 32x8"}. */
public final class Panels {
    private Panels() {}

    public static Panel of(String... lines) {
        return Chips.panel(new ConfigText("my.conf", String.join("\n", lines)).read(Chips.KEYS, ConfigLayer.FILE));
    }

    /** As the window would show it at the default brightness, so a MAX7219 has dim walls unless a line says not. */
    public static EmulatedPanel emulated(String... lines) {
        EmulatedPanel panel = new EmulatedPanel(of(lines), PanelKind.SCREEN);
        panel.brightness(2);
        return panel;
    }

    /** A MAX7219 as the mock has it, with plain walls. */
    public static EmulatedPanel plain(int width, int height) {
        return new EmulatedPanel(of("panel = " + width + "x" + height), PanelKind.MOCK);
    }

    /** What a canvas looks like on a panel of its own size. */
    public static BufferedImage photo(Canvas canvas, int pitch, String... lines) {
        EmulatedPanel panel = emulated("panel = " + canvas.width() + "x" + canvas.height(), String.join("\n", lines));
        panel.show(canvas, 0);
        return Java2dSurface.image(new LedPainter(pitch).paint(panel.light()));
    }

    /** Every pixel is dark or in one of these inks, with equal chances. With no inks, they are dark or bright. */
    public static Canvas noise(int width, int height, Random random, Ink... inks) {
        Ink[] lit = inks.length == 0 ? new Ink[] {Ink.TEXT} : inks;
        Canvas canvas = new Canvas(width, height);
        for (int pixel = 0; pixel < width * height; pixel++) {
            int pick = random.nextInt(lit.length + 1);
            canvas.set(pixel % width, pixel / width, pick == lit.length ? Ink.DARK : lit[pick]);
        }
        return canvas;
    }

    public static Canvas filled(int width, int height, Ink ink) {
        Canvas canvas = new Canvas(width, height);
        canvas.fill(0, 0, width, height, ink);
        return canvas;
    }
}

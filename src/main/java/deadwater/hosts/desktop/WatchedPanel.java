package deadwater.hosts.desktop;

import deadwater.base.device.Canvas;
import deadwater.base.device.Display;
import deadwater.base.device.Shades;
import deadwater.base.device.WallChoice;
import deadwater.leds.driver.EmulatedPanel;

/**
 * Drives an emulated panel, and then tells a back end to look at its {@link EmulatedPanel#light}. So a back end shows
 * what the chips made of the driver's bytes, and never sees the game's canvas.
 *
 * @param updated is run by the game thread after every picture, whether or not it has changed
 */
record WatchedPanel(EmulatedPanel panel, Runnable updated) implements Display {
    @Override
    public void show(Canvas canvas, long nowMillis) {
        panel.show(canvas, nowMillis);
        updated.run();
    }

    @Override
    public void sleep(long nowMillis) {
        panel.sleep(nowMillis);
        updated.run();
    }

    @Override
    public int width() {
        return panel.width();
    }

    @Override
    public int height() {
        return panel.height();
    }

    @Override
    public Shades shades() {
        return panel.shades();
    }

    @Override
    public WallChoice wallChoice() {
        return panel.wallChoice();
    }

    @Override
    public void dimWalls(boolean dim) {
        panel.dimWalls(dim);
    }

    @Override
    public void brightness(int level) {
        panel.brightness(level);
    }
}

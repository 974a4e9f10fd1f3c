package deadwater.commands.bringup;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.device.Handheld;
import deadwater.base.device.Power;
import deadwater.base.device.Sound;
import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.Light;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKind;
import java.util.ArrayList;
import java.util.List;

/** A handheld on a simulated clock, whose panel need not be wired as its driver believes. */
final class Bench implements Buttons, Clock, Power {
    final List<Sound> heard = new ArrayList<>();
    final Handheld handheld;
    Runnable everyFrame = () -> {};
    int held;
    boolean ended;
    boolean batteryLow;
    long switchedOffAt = -1;
    long now;
    long fedAt = -1;

    private final ChipModel chips;

    Bench(Panel real, Panel believed) {
        chips = real.model();
        Driver panel = believed.driver(chips, PanelKind.PI);
        handheld = new Handheld(panel, this, heard::add, this, this, millis -> fedAt = millis);
    }

    Light leds() {
        chips.startExposure();
        return chips.light();
    }

    @Override
    public int poll(long nowMillis) {
        return held;
    }

    @Override
    public boolean ended() {
        return ended;
    }

    @Override
    public long millis() {
        return now;
    }

    @Override
    public void sleep(int millis) {
        now += millis;
        everyFrame.run();
    }

    @Override
    public boolean isBatteryLow() {
        return batteryLow;
    }

    @Override
    public void switchOff() {
        switchedOffAt = now;
    }

    @Override
    public long epochDay() {
        return 0;
    }
}

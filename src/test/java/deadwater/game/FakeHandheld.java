package deadwater.game;

import deadwater.base.device.Buttons;
import deadwater.base.device.Canvas;
import deadwater.base.device.Clock;
import deadwater.base.device.Display;
import deadwater.base.device.Handheld;
import deadwater.base.device.Power;
import deadwater.base.device.Shades;
import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;
import deadwater.base.device.WallChoice;
import deadwater.base.device.Watchdog;
import deadwater.game.model.Description;
import deadwater.game.model.Frontend;
import deadwater.game.model.Request;
import deadwater.leds.animation.AnimatedBoard;

/** Every part of a handheld, as fields that a test sets and reads. Allocates nothing. */
public final class FakeHandheld implements Display, Buttons, Speaker, Clock, Power, Watchdog, Frontend {
    final Canvas shown;
    final int[] timesHeard = new int[Sound.values().length];
    long now;
    long day = 20_000;
    boolean knowsDate = true;
    int down;
    int brightness = -1;
    int polls;
    long lastFedAt = -1;
    boolean asleep;
    WallChoice wallChoice = WallChoice.NONE;
    boolean dimWalls;
    boolean showsPanel = true;
    boolean canShare;
    Request request;
    boolean batteryLow;
    boolean switchedOff;
    long endsAt = Long.MAX_VALUE;

    public FakeHandheld(int width, int height) {
        shown = new Canvas(width, height);
    }

    Handheld handheld() {
        return new Handheld(this, this, this, this, this, this);
    }

    @Override
    public boolean canShare() {
        return canShare;
    }

    @Override
    public boolean showsPanel() {
        return showsPanel;
    }

    @Override
    public int width() {
        return shown.width();
    }

    @Override
    public int height() {
        return shown.height();
    }

    @Override
    public void show(Canvas canvas, long nowMillis) {
        shown.copyFrom(canvas);
        asleep = false;
    }

    @Override
    public void sleep(long nowMillis) {
        asleep = true;
    }

    @Override
    public void sleep(int millis) {
        now += millis;
    }

    @Override
    public void brightness(int level) {
        brightness = level;
    }

    @Override
    public int poll(long nowMillis) {
        polls++;
        return down;
    }

    @Override
    public boolean ended() {
        return now >= endsAt;
    }

    @Override
    public void play(Sound sound) {
        timesHeard[sound.ordinal()]++;
    }

    @Override
    public long millis() {
        return now;
    }

    @Override
    public long epochDay() {
        return day;
    }

    @Override
    public boolean knowsDate() {
        return knowsDate;
    }

    @Override
    public boolean isBatteryLow() {
        return batteryLow;
    }

    @Override
    public void switchOff() {
        switchedOff = true;
    }

    @Override
    public void feed(long nowMillis) {
        lastFedAt = nowMillis;
    }

    /** Often enough that a test can time a press to a few milliseconds. */
    @Override
    public long nextPollAt(long nowMillis) {
        return asleep ? NEVER : nowMillis + 5;
    }

    @Override
    public void watch(Description description, AnimatedBoard animation, long motionMillis) {}

    @Override
    public Request takeRequest() {
        Request taken = request;
        request = null;
        return taken;
    }

    @Override
    public WallChoice wallChoice() {
        return wallChoice;
    }

    @Override
    public void dimWalls(boolean dim) {
        dimWalls = dim;
    }

    @Override
    public Shades shades() {
        return dimWalls ? Shades.TWO_TONES : Shades.ONE_BIT;
    }
}

package deadwater.leds.driver.max7219;

import deadwater.base.device.Canvas;
import deadwater.base.device.Clock;
import deadwater.base.device.Shades;
import deadwater.base.device.WallChoice;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.PanelKeys.Walls;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.RecentPeak;
import deadwater.leds.driver.max7219.Layout.Placement;
import deadwater.leds.driver.max7219.Max7219.Max7219Panel;

/**
 * The driver for a chain of MAX7219s. Each change of picture is one call to the bus.
 *
 * <p>With {@link DimWalls}, {@link #refresh} alternates two pictures. Each of them keeps to the current budget by
 * itself, so the panel is safe if the game stalls or is killed.
 */
final class Max7219Driver extends Driver {
    private final Max7219Panel panel;
    private final Placement[] modules;
    private final WallChoice wallChoice;
    private final DimWalls dimWalls;
    private final Encoder encoder;
    private final RecentPeak mostLit = new RecentPeak();
    private final RecentPeak mostWithWalls = new RecentPeak();
    private final RecentPeak mostBright = new RecentPeak();

    // What each chip's digit registers hold, for the whole picture and for its bright inks alone.
    private final long[] whole;
    private final long[] bright;
    private final long[] dark;
    private int wholeIntensity;
    private int brightIntensity;

    private boolean wallsAreDim;
    private boolean isBrightTurn;
    private long turnEnds = Clock.NEVER;
    private int intensity;

    Max7219Driver(Max7219Panel panel, Bus bus, PanelKind host) {
        super(panel);
        this.panel = panel;
        modules = panel.layout().chips().toArray(new Placement[0]);
        boolean auto = panel.walls() == Walls.AUTO;
        wallChoice = !auto ? WallChoice.NONE : host == PanelKind.PI ? WallChoice.AT_FIRST_START : WallChoice.IN_MENU;
        wallsAreDim = auto ? host != PanelKind.MOCK : panel.walls() == Walls.DIM;
        dimWalls = new DimWalls(modules.length, panel.hertz());
        encoder = new Encoder(panel.layout(), bus);
        whole = new long[modules.length];
        bright = new long[modules.length];
        dark = new long[modules.length];
    }

    @Override
    public Shades shades() {
        return wallsAreDim ? Shades.TWO_TONES : Shades.ONE_BIT;
    }

    @Override
    public WallChoice wallChoice() {
        return wallChoice;
    }

    @Override
    public void dimWalls(boolean dim) {
        if (wallChoice != WallChoice.NONE) {
            wallsAreDim = dim;
        }
    }

    @Override
    public void show(Canvas canvas, long nowMillis) {
        int lit = load(canvas, false, whole);
        int brightlyLit = wallsAreDim ? load(canvas, true, bright) : lit;
        if (brightlyLit < lit) {
            brightIntensity =
                    withinBudget(dimWalls.brightIntensity(brightness), mostBright.with(brightlyLit, nowMillis));
            wholeIntensity = withinBudget(
                    dimWalls.dimIntensity(brightness, brightIntensity), mostWithWalls.with(lit, nowMillis));
            if (turnEnds == Clock.NEVER || nowMillis >= turnEnds) {
                nextTurn(nowMillis);
            }
        } else {
            // A picture with one tone needs no alternating, so menus cost nothing and never shimmer.
            wholeIntensity = withinBudget(brightness, mostLit.with(lit, nowMillis));
            stopTurns();
        }
        present(nowMillis >= repairDue, nowMillis);
    }

    @Override
    public long refresh(long nowMillis) {
        if (nowMillis >= turnEnds) {
            nextTurn(nowMillis);
            present(false, nowMillis);
        }
        return turnEnds;
    }

    @Override
    public void sleep(long nowMillis) {
        stopTurns();
        if (needsRewrite(Mode.ASLEEP, nowMillis)) {
            shutDown();
            repairDue = nowMillis + REPAIR_MILLIS;
            finish(Mode.ASLEEP);
        }
    }

    /** The digits are cleared too, so noise that wakes a chip finds nothing to show. */
    @Override
    public boolean blank() {
        stopTurns();
        shutDown();
        encoder.addAllRows(dark);
        finish(Mode.ASLEEP);
        return isAsleep();
    }

    /** Works out each chip's digits, and returns how many LEDs they light. */
    private int load(Canvas canvas, boolean brightOnly, long[] digits) {
        int count = 0;
        for (int chip = 0; chip < digits.length; chip++) {
            digits[chip] = modules[chip].digits(canvas, brightOnly);
            count += Long.bitCount(digits[chip]);
        }
        return count;
    }

    private int withinBudget(int wanted, int litLeds) {
        return panel.budget().intensity(wanted, modules.length, litLeds);
    }

    private void nextTurn(long nowMillis) {
        isBrightTurn = !isBrightTurn;
        turnEnds = nowMillis + dimWalls.turnMillis(isBrightTurn);
    }

    private void stopTurns() {
        isBrightTurn = false;
        turnEnds = Clock.NEVER;
    }

    /** Sends the picture whose turn it is. */
    private void present(boolean repairIsDue, long nowMillis) {
        long[] digits = isBrightTurn ? bright : whole;
        int wanted = isBrightTurn ? brightIntensity : wholeIntensity;
        if (mode != Mode.SHOWING) {
            shutDown();
            rewrite(digits, wanted, nowMillis);
        } else if (repairIsDue) {
            encoder.addToAll(Register.DISPLAY_TEST, 0);
            rewrite(digits, Math.min(intensity, wanted), nowMillis);
        }
        // Dim before more LEDs light, and brighten after they have gone out, so that the budget holds throughout.
        if (wanted < intensity) {
            addIntensity(wanted);
        }
        encoder.addChangedRows(digits);
        if (wanted > intensity) {
            addIntensity(wanted);
        }
        finish(Mode.SHOWING);
    }

    private void shutDown() {
        encoder.addToAll(Register.DISPLAY_TEST, 0);
        encoder.addToAll(Register.RUNNING, 0);
    }

    /** Waking comes last, so the random digits of a chip that was just powered are never seen. */
    private void rewrite(long[] digits, int level, long nowMillis) {
        encoder.addToAll(Register.SCAN_LIMIT, Register.DIGITS - 1);
        encoder.addToAll(Register.DECODE, 0);
        addIntensity(level);
        encoder.addAllRows(digits);
        encoder.addToAll(Register.RUNNING, 1);
        repairDue = nowMillis + REPAIR_MILLIS;
    }

    private void addIntensity(int level) {
        intensity = level;
        encoder.addToAll(Register.INTENSITY, level);
    }

    private void finish(Mode intended) {
        mode = encoder.send() ? intended : Mode.UNKNOWN;
    }
}

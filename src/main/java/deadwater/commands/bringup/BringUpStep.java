package deadwater.commands.bringup;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Handheld;
import deadwater.game.Program;
import deadwater.game.screens.show.LowBatteryScreen;
import deadwater.leds.animation.Tempo;

/** A step that comes before the game, or in its place. It pauses while a low battery is warned of. */
abstract class BringUpStep extends Program {
    private final LowBatteryScreen warning = new LowBatteryScreen();
    private final long startedAt;
    // A button that is down at the start is not a press.
    private int held = -1;
    private boolean done;

    BringUpStep(Handheld handheld) {
        super(handheld);
        startedAt = handheld.clock().millis();
    }

    /** Plays one frame, given the bits of the buttons just pressed, and returns whether the step is done. */
    abstract boolean step(int pressed, long elapsed);

    abstract void paint(Canvas canvas, long elapsed);

    void paintWarning(Canvas canvas, long elapsed) {
        warning.draw(canvas, elapsed, Tempo.LIVELY.beats(elapsed));
    }

    /** The {@link Button#bit}s that are down. */
    final int held() {
        return held;
    }

    @Override
    public final boolean isOver() {
        return done || isStopped();
    }

    @Override
    protected final void update(int buttonsDown, long now) {
        int pressed = buttonsDown & ~held;
        held = buttonsDown;
        if (!battery.isWarning() && !isStopped()) {
            done = step(pressed, now - startedAt);
        }
    }

    @Override
    protected final void draw(Canvas canvas, long now) {
        if (battery.isWarning()) {
            paintWarning(canvas, now - startedAt);
        } else {
            paint(canvas, now - startedAt);
        }
    }
}

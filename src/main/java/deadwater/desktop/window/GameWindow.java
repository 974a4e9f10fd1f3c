package deadwater.desktop.window;

import deadwater.device.Buttons;
import deadwater.device.Clock;
import deadwater.driver.Light;
import deadwater.gui.Desk;
import deadwater.gui.picture.ScreenCopy;
import deadwater.view.AnimatedBoard;
import deadwater.view.Frontend;
import deadwater.view.model.Description;
import deadwater.view.model.Request;
import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Joins the game to a window. The game thread calls this class, which hands copies to the event thread. */
public final class GameWindow implements Frontend, AutoCloseable {
    private final WindowButtons controls;
    private final Desk desk;
    private final GameFrame frame;

    private Light leds;
    private ScreenCopy screen = ScreenCopy.FIRST;
    private long watchedAt;
    private volatile boolean isLosingWork;

    /** Opens the window, for a panel of this many LEDs. A kiosk's fills the screen, and visitors cannot leave it. */
    public GameWindow(Light dark, Clock clock, boolean kiosk) {
        controls = new WindowButtons(clock);
        leds = dark;
        frame = onEventThread(() -> new GameFrame(kiosk));
        desk = onEventThread(() -> {
            DeskView view = new DeskView(dark, controls, frame);
            frame.show(view, this::askToLeave);
            return view.desk();
        });
    }

    private void askToLeave() {
        String question = "The disk has not taken your latest work. Close all the same, and lose it?";
        if (!isLosingWork || frame.confirms(question)) {
            controls.leave();
        }
    }

    @Override
    public void noteLosingWork(boolean losing) {
        isLosingWork = losing;
    }

    private static <T> T onEventThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
    }

    public Buttons buttons() {
        return controls;
    }

    /** Takes what the chips show. */
    public void latched(Light light) {
        if (!leds.looksLike(light)) {
            Light latched = light.copy();
            leds = latched;
            EventQueue.invokeLater(() -> desk.showLeds(latched));
        }
    }

    @Override
    public void watch(Description description, @Nullable AnimatedBoard animation, long motionMillis) {
        ScreenCopy next = ScreenCopy.of(description, animation);
        if (Desk.isIdleFrameDue(motionMillis - watchedAt, leds) || !next.equals(screen)) {
            screen = next;
            watchedAt = motionMillis;
            EventQueue.invokeLater(() -> desk.show(next, motionMillis));
        }
    }

    @Override
    public @Nullable Request takeRequest() {
        return controls.takeRequest();
    }

    /** Any thread may call this. */
    @Override
    public void close() {
        EventQueue.invokeLater(frame::close);
    }
}

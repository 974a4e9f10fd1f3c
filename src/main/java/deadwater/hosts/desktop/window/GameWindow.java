package deadwater.hosts.desktop.window;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.text.Text;
import deadwater.game.model.Description;
import deadwater.game.model.Frontend;
import deadwater.game.model.Request;
import deadwater.gui.Gui;
import deadwater.gui.View;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.driver.Light;
import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Joins the game to a window. The game thread calls this class, which hands copies to the event thread. */
public final class GameWindow implements Frontend, AutoCloseable {
    private final WindowButtons buttons;
    private final Gui gui;
    private final GameFrame frame;
    private final ViewFile viewFile;

    private Light leds;
    private ScreenCopy screen = ScreenCopy.FIRST;
    private long watchedAt;
    private volatile boolean isLosingWork;
    private volatile boolean showsPanel = true;

    /** Opens the window, for a panel of this many LEDs. A kiosk's fills the screen, and visitors cannot leave it. */
    public GameWindow(Light dark, Clock clock, boolean kiosk, View first, ViewFile viewFile) {
        this.viewFile = viewFile;
        View remembered = viewFile.read();
        buttons = new WindowButtons(clock);
        leds = dark;
        frame = onEventThread(() -> new GameFrame(kiosk));
        gui = onEventThread(() -> {
            GuiComponent view = new GuiComponent(dark, buttons, frame, viewFile);
            view.gui().setView(first, remembered);
            frame.show(view, this::askToLeave);
            return view.gui();
        });
    }

    private void askToLeave() {

        if (!isLosingWork || frame.confirms(Text.WINDOW_CLOSE_UNSAVED.get())) {
            buttons.leave();
        }
    }

    @Override
    public void noteLosingWork(boolean losing) {
        isLosingWork = losing;
    }

    @Override
    public boolean canShare() {
        return true;
    }

    @Override
    public boolean showsPanel() {
        return showsPanel;
    }

    @Override
    public void startVisit() {
        EventQueue.invokeLater(gui::startVisit);
    }

    private static <T> T onEventThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
    }

    public Buttons buttons() {
        return buttons;
    }

    /** Takes what the chips show. */
    public void latched(Light light) {
        if (!leds.looksLike(light)) {
            Light latched = light.copy();
            leds = latched;
            EventQueue.invokeLater(() -> gui.showLeds(latched));
        }
    }

    @Override
    public void watch(Description description, @Nullable AnimatedBoard animation, long motionMillis) {
        ScreenCopy next = ScreenCopy.of(description, animation);
        if (Gui.isIdleFrameDue(motionMillis - watchedAt, leds) || !next.equals(screen)) {
            screen = next;
            watchedAt = motionMillis;
            EventQueue.invokeLater(() -> {
                gui.show(next, motionMillis);
                showsPanel = gui.showsLeds();
            });
        }
    }

    @Override
    public @Nullable Request takeRequest() {
        return buttons.takeRequest();
    }

    /** Any thread may call this. */
    @Override
    public void close() {
        EventQueue.invokeLater(frame::close);
        viewFile.awaitWrites();
    }
}

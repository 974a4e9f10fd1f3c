package deadwater.desktop.window;

import deadwater.desktop.picture.Java2dSurface;
import deadwater.device.Buttons;
import deadwater.device.Clock;
import deadwater.driver.Light;
import deadwater.gui.Desk;
import deadwater.gui.art.SharkArt;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.picture.ScreenCopy;
import deadwater.view.AnimatedBoard;
import deadwater.view.Frontend;
import deadwater.view.model.Description;
import deadwater.view.model.Request;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** Joins the game to a window. The game thread calls this class, which hands copies to the event thread. */
public final class GameWindow implements Frontend, AutoCloseable {
    private static final double SHARE_OF_SCREEN = 0.9;
    private static final int ICON_PIXELS = 128;

    private final WindowButtons controls;
    private final Desk desk;
    private final JFrame window;

    // Only the event thread uses this.
    private Rectangle oldBounds = new Rectangle();

    private Light leds;
    private ScreenCopy screen = ScreenCopy.FIRST;
    private long watchedAt;
    private volatile boolean isLosingWork;

    /** Opens the window, for a panel of this many LEDs. */
    public GameWindow(Light dark, Clock clock) {
        controls = new WindowButtons(clock);
        leds = dark;
        window = onEventThread(() -> new JFrame("Deadwater"));
        desk = onEventThread(
                () -> show(window, new DeskView(dark, controls, this::toggleFullScreen), this::askToLeave));
    }

    private void askToLeave() {
        String question = "The disk has not taken your latest work. Close all the same, and lose it?";
        if (!isLosingWork
                || JOptionPane.showConfirmDialog(window, question, "Deadwater", JOptionPane.YES_NO_OPTION)
                        == JOptionPane.YES_OPTION) {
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

    private static Desk show(JFrame window, DeskView view, Runnable leave) {
        window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                leave.run();
            }
        });
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Box natural = view.desk().naturalSize();
        double scale = Math.min(
                1,
                SHARE_OF_SCREEN * Math.min(screen.getWidth() / natural.width(), screen.getHeight() / natural.height()));
        view.setPreferredSize(new Dimension((int) (natural.width() * scale), (int) (natural.height() * scale)));
        window.setContentPane(view);
        window.setIconImage(icon());
        window.setMinimumSize(new Dimension(320, 320));
        window.pack();
        window.setLocationRelativeTo(null);
        window.setVisible(true);
        view.requestFocusInWindow();
        return view.desk();
    }

    /** Gives the window the whole of its screen, or its old place again. */
    private void toggleFullScreen() {
        boolean entering = !window.isUndecorated();
        GraphicsDevice device = window.getGraphicsConfiguration().getDevice();
        if (entering) {
            oldBounds = window.getBounds();
        } else {
            device.setFullScreenWindow(null);
        }
        // A window's border can be changed only while it is off the screen.
        window.dispose();
        window.setUndecorated(entering);
        window.setBounds(entering ? device.getDefaultConfiguration().getBounds() : oldBounds);
        window.setVisible(true);
        if (entering) {
            device.setFullScreenWindow(window);
        }
        window.getContentPane().requestFocus();
    }

    private static BufferedImage icon() {
        BufferedImage icon = new BufferedImage(ICON_PIXELS, ICON_PIXELS, BufferedImage.TYPE_INT_ARGB);
        new Pen(new Java2dSurface(icon))
                .at(ICON_PIXELS / 2.0, ICON_PIXELS / 2.0, ICON_PIXELS, pen -> SharkArt.draw(pen, false, 0));
        return icon;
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
        EventQueue.invokeLater(window::dispose);
    }
}

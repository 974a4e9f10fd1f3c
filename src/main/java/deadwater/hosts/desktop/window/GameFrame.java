package deadwater.hosts.desktop.window;

import deadwater.base.text.Text;
import deadwater.gui.art.LogoArt;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.hosts.desktop.picture.Java2dSurface;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The window's frame: its size, its border, full screen, and the ways to close it. Only the event thread uses it. */
final class GameFrame {
    private static final double SHARE_OF_SCREEN = 0.9;
    private static final int ICON_PIXELS = 128;
    private static final int KIOSK_CHORD = InputEvent.CTRL_DOWN_MASK | InputEvent.SHIFT_DOWN_MASK;

    /** What Java on X11 takes a window's border to be, until a window manager has put one round it. */
    private static final Insets GUESSED_BORDER = new Insets(25, 5, 5, 5);

    private final JFrame window = new JFrame(Text.WINDOW_TITLE.get());
    private final boolean kiosk;
    private boolean fullScreen;
    private boolean tiled;
    private Rectangle oldBounds = new Rectangle();

    GameFrame(boolean kiosk) {
        this.kiosk = kiosk;
    }

    boolean isKiosk() {
        return kiosk;
    }

    /** Opens the window. {@code leave} runs when the user closes it. */
    void show(GuiComponent view, Runnable leave) {
        window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        view.setPreferredSize(fitted(view.gui().naturalSize()));
        window.setContentPane(view);
        window.setIconImage(icon());
        window.setMinimumSize(new Dimension(340, 340));
        if (kiosk) {
            showAsKiosk(view, leave);
        } else {
            showAsUsual(view, leave);
        }
    }

    private void showAsUsual(GuiComponent view, Runnable leave) {
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                leave.run();
            }
        });
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowActivated(WindowEvent event) {
                // A later event may be for the old window, while the reopened one has no border yet.
                window.removeWindowListener(this);
                if (window.getInsets().equals(GUESSED_BORDER)) {
                    dropBorder();
                }
            }
        });
        window.pack();
        window.setLocationRelativeTo(null);
        window.setVisible(true);
        view.requestFocusInWindow();
    }

    private void showAsKiosk(GuiComponent view, Runnable leave) {
        view.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_F12 && (event.getModifiersEx() & KIOSK_CHORD) == KIOSK_CHORD) {
                    leave.run();
                }
            }
        });
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowIconified(WindowEvent event) {
                window.setExtendedState(Frame.NORMAL);
            }
        });
        window.setAlwaysOnTop(true);
        fullScreen = true;
        reopen();
    }

    /**
     * Tiling window managers put no border round a window. Java waits for one for ever, and meanwhile ignores every change
     * of size, unless the window says that it wants none. A dialog then has to draw its own.
     */
    private void dropBorder() {
        tiled = true;
        JDialog.setDefaultLookAndFeelDecorated(true);
        oldBounds = window.getBounds();
        reopen();
    }

    /** Gives the window the whole of its screen, or its old place again. A kiosk's stays as it is. */
    void toggleFullScreen() {
        if (kiosk) {
            return;
        }
        if (fullScreen) {
            window.getGraphicsConfiguration().getDevice().setFullScreenWindow(null);
        } else {
            oldBounds = window.getBounds();
        }
        fullScreen = !fullScreen;
        reopen();
    }

    /** A window's border can be changed only while it is off the screen. */
    private void reopen() {
        GraphicsDevice device = window.getGraphicsConfiguration().getDevice();
        window.dispose();
        window.setUndecorated(fullScreen || tiled);
        window.setBounds(fullScreen ? device.getDefaultConfiguration().getBounds() : oldBounds);
        window.setVisible(true);
        if (fullScreen) {
            device.setFullScreenWindow(window);
        }
        window.getContentPane().requestFocus();
    }

    boolean confirms(String question) {
        return confirms(window, Text.WINDOW_TITLE, question);
    }

    static boolean confirms(@Nullable Component parent, Text title, String question) {
        UIManager.put("OptionPane.yesButtonText", Text.WINDOW_YES.get());
        UIManager.put("OptionPane.noButtonText", Text.WINDOW_NO.get());
        return JOptionPane.showConfirmDialog(parent, question, title.get(), JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION;
    }

    void close() {
        window.dispose();
    }

    private static Dimension fitted(Box natural) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        double scale = Math.min(
                1,
                SHARE_OF_SCREEN * Math.min(screen.getWidth() / natural.width(), screen.getHeight() / natural.height()));
        return new Dimension((int) (natural.width() * scale), (int) (natural.height() * scale));
    }

    private static BufferedImage icon() {
        BufferedImage icon = new BufferedImage(ICON_PIXELS, ICON_PIXELS, BufferedImage.TYPE_INT_ARGB);
        LogoArt.drawMark(new Pen(new Java2dSurface(icon)), new Box(0, 0, ICON_PIXELS, ICON_PIXELS), 0.22);
        return icon;
    }
}

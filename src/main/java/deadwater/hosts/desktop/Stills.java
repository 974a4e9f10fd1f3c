package deadwater.hosts.desktop;

import deadwater.base.device.HardwareFault;
import deadwater.gui.art.Sheet;
import deadwater.gui.draw.Pen;
import deadwater.gui.pane.BubbleView;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.pane.Targets;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.LedPainter;
import deadwater.hosts.desktop.picture.Java2dSurface;
import deadwater.hosts.desktop.picture.PngMarker;
import deadwater.leds.driver.Light;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Still pictures of a position, each as the bytes of a PNG file. None of them needs a screen. */
public final class Stills {

    private static final int PIXELS_PER_UNIT = 2;
    private static final int LED_PICTURE_PIXELS = 640;

    private Stills() {}

    /** Call it before any drawing, or AWT fails if DISPLAY names a server that is gone, though a picture needs none. */
    public static void useNoScreen() {
        System.setProperty("java.awt.headless", "true");
    }

    /** The window's large pane. */
    public static byte[] bubbles(BoardCopy board) {
        int side = PanePainter.SIDE;
        Consumer<Pen> drawing =
                pen -> new BubbleView().paint(new PanePainter(pen, new Targets(null), side, side), board, 0);
        return png(side, side, BufferedImage.TYPE_INT_ARGB, drawing);
    }

    /** A {@link Sheet} in shades of grey, at about 200 dots an inch. */
    public static byte[] sheet(Consumer<Pen> drawing) {
        return png(Sheet.WIDTH, Sheet.HEIGHT, BufferedImage.TYPE_BYTE_GRAY, drawing);
    }

    public static byte[] colourSheet(Consumer<Pen> drawing) {
        return png(Sheet.WIDTH, Sheet.HEIGHT, BufferedImage.TYPE_INT_RGB, drawing);
    }

    public static byte[] leds(Light light) {
        return png(Java2dSurface.image(new LedPainter(LED_PICTURE_PIXELS / light.width()).paint(light)));
    }

    // A server or a Pi without a desktop often has no fonts, and Java then fails in one of several ways.
    private static void requireFont() {
        try {
            new Font(Font.SANS_SERIF, Font.BOLD, 1).getStringBounds("A", new FontRenderContext(null, true, true));
        } catch (RuntimeException | LinkageError | InternalError e) {
            throw new HardwareFault(
                    "Cannot draw text: Java finds no font. On Debian, install fontconfig and fonts-dejavu-core, or use"
                            + " --style leds.",
                    e);
        }
    }

    private static byte[] png(int width, int height, int imageType, Consumer<Pen> drawing) {
        requireFont();
        BufferedImage image = new BufferedImage(width * PIXELS_PER_UNIT, height * PIXELS_PER_UNIT, imageType);
        new Pen(new Java2dSurface(image)).at(0, 0, PIXELS_PER_UNIT, drawing);
        return png(image);
    }

    private static byte[] png(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // ImageIO's own choice of stream would go through a temporary file.
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return PngMarker.sealed(bytes.toByteArray());
    }
}

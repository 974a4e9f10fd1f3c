package deadwater.hosts.desktop.picture;

import deadwater.gui.draw.Surface.Pixels;
import deadwater.gui.picture.LedPainter;
import deadwater.leds.driver.Light;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A looping GIF of a panel, which is written as it goes and so needs little memory however long it is. To keep the file
 * small, each picture holds only the pixels that changed.
 */
public final class LedGif {
    /** Browsers slow down anything shorter than two of a GIF's hundredths of a second. */
    public static final int FRAME_MILLIS = 20;

    /** The longest that a GIF can hold one picture for, rounded down. */
    private static final int LONGEST_MILLIS = 600_000;

    private static final int UNCHANGED = -1;
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final LedPainter painter;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out;

    /** A picture is written only when the next one differs, since its length is not known before. */
    private @Nullable Light waiting;

    private int waitingMillis;
    private int[] shown = {};

    /**
     * @param file is not closed
     * @param pitch the pixels from one LED to the next
     */
    public LedGif(OutputStream file, int pitch) throws IOException {
        painter = new LedPainter(pitch);
        out = new MemoryCacheImageOutputStream(file);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    /** Shows this light for the next {@link #FRAME_MILLIS}. */
    public void add(Light light) throws IOException {
        if (waiting == null || !waiting.looksLike(light) || waitingMillis >= LONGEST_MILLIS) {
            writeWaiting();
            waiting = light.copy();
            waitingMillis = 0;
        }
        waitingMillis += FRAME_MILLIS;
    }

    /** Writes the end of the file. At least one picture must have been added. */
    public void finish() throws IOException {
        writeWaiting();
        writer.endWriteSequence();
        writer.dispose();
        out.close();
    }

    private void writeWaiting() throws IOException {
        if (waiting == null) {
            return;
        }
        Pixels whole = painter.paint(waiting);
        int[] pixels = whole.rgb();
        boolean first = shown.length == 0;
        int[] changes = pixels.clone();
        Rectangle area = first ? new Rectangle(whole.width(), whole.height()) : markUnchanged(changes, whole.width());
        write(indexed(changes, whole.width(), area), area, first);
        out.flush();
        shown = pixels;
    }

    /** Marks the pixels that are already shown, and returns the bounds of the rest, which are never empty. */
    private Rectangle markUnchanged(int[] pixels, int width) {
        Rectangle changed = new Rectangle(-1, -1);
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] == shown[i]) {
                pixels[i] = UNCHANGED;
            } else {
                changed.add(i % width, i / width);
            }
        }
        changed.setSize(Math.max(0, changed.width) + 1, Math.max(0, changed.height) + 1);
        return changed;
    }

    private static BufferedImage indexed(int[] pixels, int width, Rectangle area) {
        GifPalette palette = new GifPalette(pixels);
        BufferedImage image =
                new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, palette.model());
        byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                indices[y * area.width + x] = (byte) palette.indexOf(pixels[(area.y + y) * width + area.x + x]);
            }
        }
        return image;
    }

    private void write(BufferedImage image, Rectangle area, boolean first) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "ImageDescriptor",
                "imageLeftPosition=" + area.x,
                "imageTopPosition=" + area.y,
                "imageWidth=" + area.width,
                "imageHeight=" + area.height,
                "interlaceFlag=FALSE"));
        root.appendChild(node(
                "GraphicControlExtension",
                "disposalMethod=doNotDispose",
                "userInputFlag=FALSE",
                "transparentColorFlag=TRUE",
                "transparentColorIndex=" + GifPalette.TRANSPARENT,
                "delayTime=" + waitingMillis / 10));
        if (first) {
            IIOMetadataNode loop = node("ApplicationExtension", "applicationID=NETSCAPE", "authenticationCode=2.0");
            loop.setUserObject(new byte[] {1, 0, 0}); // Repeat for ever.
            root.appendChild(node("ApplicationExtensions")).appendChild(loop);
        }
        ImageWriteParam param = writer.getDefaultWriteParam();
        param.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
        metadata.mergeTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(image, null, metadata), param);
    }

    private static IIOMetadataNode node(String name, String... attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        for (String attribute : attributes) {
            int equals = attribute.indexOf('=');
            node.setAttribute(attribute.substring(0, equals), attribute.substring(equals + 1));
        }
        return node;
    }
}

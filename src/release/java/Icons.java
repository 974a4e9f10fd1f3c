import deadwater.gui.art.LogoArt;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.hosts.desktop.picture.Java2dSurface;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Draws the site's icons into a folder. Run it as a source file, with the jar on the class path. */
final class Icons {
    private static final double ROUND = 0.22;
    // Phones cut their own shape out of these.
    private static final double SQUARE = 0;

    private Icons() {}

    public static void main(String[] args) throws IOException {
        write(new File(args[0], "round-192.png"), 192, ROUND);
        write(new File(args[0], "round-512.png"), 512, ROUND);
        write(new File(args[0], "square-180.png"), 180, SQUARE);
        write(new File(args[0], "square-512.png"), 512, SQUARE);
    }

    private static void write(File file, int side, double corner) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        LogoArt.drawMark(new Pen(new Java2dSurface(image)), new Box(0, 0, side, side), corner);
        ImageIO.write(image, "png", file);
    }
}

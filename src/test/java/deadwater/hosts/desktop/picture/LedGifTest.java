package deadwater.hosts.desktop.picture;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.gui.picture.LedPainter;
import deadwater.leds.driver.Light;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LedGifTest {
    @ParameterizedTest
    @ValueSource(ints = {4, 5, 20})
    void aDimLitLedOutshinesADarkOneAmongBrightNeighbours(int pitch) {
        Light lone = new Light(Light.Emitter.RED_LED, 3, 3);
        lone.set(1, 1, Light.FULL, 0, 0);
        Light hole = new Light(Light.Emitter.RED_LED, 3, 3);
        for (int led = 0; led < 9; led++) {
            hole.set(led % 3, led / 3, led == 4 ? 0 : Light.FULL, 0, 0);
        }
        hole.brightness(15);
        LedPainter painter = new LedPainter(pitch);
        int middle = pitch + 2 * (pitch / 2);
        assertThat(Java2dSurface.image(painter.paint(lone)).getRGB(middle, middle) >> 16 & 0xff)
                .isGreaterThan(190);
        assertThat(Java2dSurface.image(painter.paint(hole)).getRGB(middle, middle) >> 16 & 0xff)
                .isLessThan(110);
    }

    @ParameterizedTest
    @EnumSource(Light.Emitter.class)
    void theChangesAddUpToEveryPictureAndRepeatsBecomeDelays(Light.Emitter emitter) throws IOException {
        Random random = new Random(1);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        LedGif gif = new LedGif(file, 7);
        Light light = new Light(emitter, 8, 8);
        List<BufferedImage> expected = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            for (int repeat = 0; repeat <= i; repeat++) {
                gif.add(light);
            }
            expected.add(Java2dSurface.image(new LedPainter(7).paint(light)));
            int x = random.nextInt(8);
            int y = random.nextInt(8);
            light.set(x, y, light.isLit(x, y) ? 0 : 20 + 20 * i, light.isLit(x, y) ? 0 : i % 2 * Light.FULL, 0);
        }
        gif.finish();

        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(file.toByteArray())));
        assertThat(reader.getNumImages(true)).isEqualTo(expected.size());
        BufferedImage screen = new BufferedImage(63, 63, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < expected.size(); i++) {
            IIOMetadataNode tree =
                    (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
            int left = number(tree, "ImageDescriptor", "imageLeftPosition");
            int top = number(tree, "ImageDescriptor", "imageTopPosition");
            screen.createGraphics().drawImage(reader.read(i), left, top, null);
            assertThat(largestError(screen, expected.get(i))).isLessThan(16);
            assertThat(number(tree, "GraphicControlExtension", "delayTime")).isEqualTo(2 * (i + 1));
        }
    }

    private static int number(IIOMetadataNode tree, String tag, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(tag).item(0)).getAttribute(attribute));
    }

    private static int largestError(BufferedImage image, BufferedImage expected) {
        int[] got = colours(image);
        int[] wanted = colours(expected);
        return IntStream.range(0, 3 * got.length)
                .map(i -> Math.abs((got[i / 3] >> (i % 3 * 8) & 0xff) - (wanted[i / 3] >> (i % 3 * 8) & 0xff)))
                .max()
                .orElseThrow();
    }

    private static int[] colours(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}

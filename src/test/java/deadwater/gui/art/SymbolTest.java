package deadwater.gui.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.hosts.desktop.picture.Java2dSurface;
import deadwater.leds.art.Icon;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SymbolTest {
    private static final int SIZE = 48;
    private static final int MARGIN = 8;

    @Test
    void everyIconOfTheLedsHasItsSymbol() {
        assertThat(Arrays.stream(Symbol.values()).map(Symbol::name))
                .containsAll(Arrays.stream(Icon.values()).map(Icon::name).toList());
    }

    @Test
    void eachStaysInItsSquare() {
        for (Symbol symbol : Symbol.values()) {
            int side = SIZE + 2 * MARGIN;
            BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
            symbol.draw(new Pen(new Java2dSurface(image)), side / 2.0, side / 2.0, SIZE, Colour.WHITE);

            List<Integer> marks = marks(image);
            assertThat(marks).as(symbol.name()).isNotEmpty();
            assertThat(marks(image.getSubimage(MARGIN, MARGIN, SIZE, SIZE)))
                    .as(symbol.name())
                    .hasSameSizeAs(marks);
        }
    }

    @Test
    void aPathThatLacksANumberIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> PathData.parse("M1 2 3 O4 5 6"));
        assertThatIllegalArgumentException().isThrownBy(() -> PathData.parse("O4 5"));
    }

    private static List<Integer> marks(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels).filter(pixel -> pixel != 0).boxed().toList();
    }
}

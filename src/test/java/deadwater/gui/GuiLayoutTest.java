package deadwater.gui;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Slot;
import deadwater.hosts.desktop.picture.Java2dSurface;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuiLayoutTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 4, 16})
    void atEverySizeThePartsAreInsideTheWindowAndApart(double panelShape) {
        for (View view : View.values()) {
            for (int width = 320; width < 4000; width += 311) {
                for (int height = 320; height < 3000; height += 283) {
                    GuiLayout layout = GuiLayout.of(view, new Box(0, 0, width, height), panelShape, width % 2 == 0);
                    List<Rectangle> parts = Stream.of(layout.handheld(), layout.pane(), layout.footer())
                            .filter(slot -> !slot.equals(Slot.NONE))
                            .map(slot -> Java2dSurface.rectangle(slot.pixels().grown(-2))
                                    .getBounds())
                            .toList();

                    assertThat(layout.pane().scale()).isGreaterThanOrEqualTo(1);
                    assertThat(parts).allMatch(new Rectangle(-1, -1, width + 2, height + 2)::contains);
                    assertThat(parts)
                            .allMatch(part ->
                                    parts.stream().filter(part::intersects).count() == 1);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "320,520,true,BOARD",
        "390,796,false,BOARD",
        "844,342,true,BOARD",
        "1180,770,true,BOARD",
        "1024,720,false,BOTH",
        "1280,752,false,BOTH"
    })
    void onlyADesktopStartsWithTheHandheld(int width, int height, boolean forFingers, View expected) {
        assertThat(GuiLayout.of(View.AUTO, new Box(0, 0, width, height), 1, forFingers)
                        .view())
                .isEqualTo(expected);
    }

    @Test
    void aPortraitWindowStacksItsPanes() {
        GuiLayout wide = GuiLayout.of(View.BOTH, new Box(0, 0, 1200, 800), 1, false);
        assertThat(wide.handheld().pixels().right()).isLessThan(wide.pane().left());

        GuiLayout tall = GuiLayout.of(View.BOTH, new Box(0, 0, 800, 1400), 1, false);
        assertThat(tall.pane().pixels().bottom()).isLessThan(tall.handheld().top() + 1);
        assertThat(tall.pane().pixels().width()).isGreaterThan(700);
    }
}

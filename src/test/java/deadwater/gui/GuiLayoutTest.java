package deadwater.gui;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.gui.GuiLayout.Panes;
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
    private static final int HANDHELD = 420;

    @ParameterizedTest
    @ValueSource(ints = {HANDHELD, 590, 1100})
    void atEverySizeThePartsAreInsideTheWindowAndApart(int handheldWidth) {
        for (Panes panes : Panes.values()) {
            for (int width = 320; width < 4000; width += 311) {
                for (int height = 320; height < 3000; height += 283) {
                    Box window = new Box(0, 0, width, height);
                    for (GuiLayout layout : List.of(
                            GuiLayout.of(panes, handheldWidth, window),
                            new CompactLayout(window, 440).of(panes, handheldWidth))) {
                        List<Rectangle> parts = Stream.of(layout.handheld(), layout.pane(), layout.footer())
                                .filter(slot -> !slot.equals(Slot.NONE))
                                .map(slot -> Java2dSurface.rectangle(
                                                slot.pixels().grown(-1))
                                        .getBounds())
                                .toList();
                        assertThat(parts).hasSize(panes == Panes.BOTH ? 3 : 2);
                        assertThat(parts).allMatch(new Rectangle(-1, -1, width + 2, height + 2)::contains);
                        assertThat(parts)
                                .allMatch(part ->
                                        parts.stream().filter(part::intersects).count() == 1);
                    }
                }
            }
        }
    }

    @Test
    void aPortraitWindowStacksItsPanes() {
        GuiLayout wide = GuiLayout.of(Panes.BOTH, HANDHELD, new Box(0, 0, 1200, 800));
        assertThat(wide.handheld().pixels().right()).isLessThan(wide.pane().left());

        GuiLayout tall = GuiLayout.of(Panes.BOTH, HANDHELD, new Box(0, 0, 800, 1400));
        assertThat(tall.pane().pixels().bottom()).isLessThan(tall.handheld().top());
        assertThat(tall.pane().pixels().width()).isGreaterThan(700);
    }

    @ParameterizedTest
    @CsvSource({"360,596", "590,360"})
    void aPhoneHasButtonsForThumbsAndAWholePane(int width, int height) {
        Box phone = new Box(0, 0, width, height);
        GuiLayout layout = new CompactLayout(phone, 440).of(Panes.BOTH, HANDHELD);
        assertThat(CompactLayout.suits(phone)).isTrue();
        assertThat(layout.handheld().scale()).isGreaterThan(0.75);
        assertThat(layout.pane().scale()).isGreaterThan(0.7);
        assertThat(Math.rint(Math.min(layout.pane().width(), layout.pane().height())))
                .isEqualTo(440);
    }

    @Test
    void theBoardAloneFillsAWideScreen() {
        Slot pane = GuiLayout.of(Panes.BOARD_ALONE, HANDHELD, new Box(0, 0, 1920, 1080))
                .pane();
        assertThat(pane.pixels().width()).isGreaterThan(1800);
        assertThat(pane.pixels().height()).isGreaterThan(880);
    }
}

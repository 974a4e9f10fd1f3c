package deadwater.gui;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.gui.draw.Point;
import deadwater.hosts.desktop.picture.Java2dSurface;
import java.awt.geom.Rectangle2D;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandheldViewTest {
    @ParameterizedTest
    @CsvSource({
        "8,8", "16,16", "32,8", "32,16", "32,32", "8,32", "16,32", "24,24", "96,8", "8,96", "64,32", "128,64", "64,128"
    })
    void everyPanelFitsAboveSevenClickableButtons(int columns, int rows) {
        HandheldView view = HandheldView.upright(columns, rows, GuiLayout.SIDE);
        Rectangle2D room = new Rectangle2D.Double(0, -0.01, view.width(), GuiLayout.SIDE + 0.02);
        assertThat(room.contains(Java2dSurface.rectangle(view.panelArea()))).isTrue();
        assertThat(room.contains(Java2dSurface.rectangle(view.buttonsArea()))).isTrue();
        assertThat(view.panelArea().bottom()).isLessThan(view.buttonsArea().top());

        Set<Button> found = EnumSet.noneOf(Button.class);
        for (int y = 0; y < GuiLayout.SIDE; y += 8) {
            for (int x = 0; x < view.width(); x += 8) {
                Button button = view.buttonAt(new Point(x, y));
                if (button != null) {
                    assertThat(view.buttonsArea().contains(new Point(x, y))).isTrue();
                    found.add(button);
                }
            }
        }
        assertThat(found).containsExactly(Button.values());
    }
}

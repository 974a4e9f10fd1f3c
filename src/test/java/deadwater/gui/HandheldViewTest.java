package deadwater.gui;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Point;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandheldViewTest {
    private static final List<Box> ROOMS = List.of(
            new Box(0, 0, 380, 680),
            new Box(0, 0, 320, 412),
            new Box(0, 0, 560, 200),
            new Box(0, 0, 320, 156),
            new Box(0, 0, 212, 272));

    @ParameterizedTest
    @CsvSource({"8,8", "16,16", "32,8", "8,32", "128,8", "128,64"})
    void everyPanelFitsItsCaseClearOfButtonsThatCanBePressed(int columns, int rows) {
        for (Box room : ROOMS) {
            HandheldView view = new HandheldView(columns, rows, room.width(), room.height());
            Box panel = view.panelArea();
            assertThat(room.contains(new Point(panel.left(), panel.top()))).isTrue();
            assertThat(room.contains(new Point(panel.right(), panel.bottom()))).isTrue();
            assertThat(view.controls())
                    .as("in %s", room)
                    .allMatch(button -> button.box().within(panel).width()
                                    * button.box().within(panel).height()
                            == 0)
                    .map(button -> view.buttonAt(
                            new Point(button.box().centreX(), button.box().centreY())))
                    .containsExactly(Button.values());
        }
    }
}

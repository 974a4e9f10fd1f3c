package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.WallChoice;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import org.junit.jupiter.api.Test;

class PanelSettingsTest {
    @Test
    void thePanelsSettingsAreOfferedOnlyWhileItIsInTheView() {
        Player player = Player.inLevel("P..E");
        player.device.wallChoice = WallChoice.AT_FIRST_START;
        assertThat(player.fromPauseMenu(Choice.SETTINGS).menu().items())
                .extracting(MenuItem::choice)
                .contains(Choice.BRIGHTNESS, Choice.WALLS);

        player.device.showsPanel = false;
        assertThat(player.pass(100).menu().items())
                .extracting(MenuItem::choice)
                .contains(Choice.LANGUAGE)
                .doesNotContain(Choice.BRIGHTNESS, Choice.WALLS);
    }
}

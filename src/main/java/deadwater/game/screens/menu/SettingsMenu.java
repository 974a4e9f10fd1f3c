package deadwater.game.screens.menu;

import deadwater.base.device.Pads;
import deadwater.base.device.WallChoice;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Frontend;
import deadwater.game.progress.Preferences;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Screen;
import deadwater.game.screens.Settings;
import deadwater.game.session.Players;

/** The menu of the player's preferences. */
public record SettingsMenu(Players players, Painters painters, Pads pads, Frontend frontend) {
    Screen open(Destination back) {
        Settings settings = painters.settings();
        return new MenuScreen(Text.MENU_SETTINGS.get(), settings, back, menu -> {
            Preferences now = settings.preferences();
            boolean showsPanel = frontend.showsPanel();
            menu.refreshWhen(() -> frontend.showsPanel() != showsPanel);
            if (showsPanel) {
                menu.add(Choice.BRIGHTNESS.item(), () -> new BrightnessScreen(settings, menu));
            }
            if (settings.offersSound()) {
                addSwitch(menu, now.sound() ? Choice.SOUND_IS_ON : Choice.SOUND_IS_OFF, now.withSound(!now.sound()));
            }
            addSwitch(menu, now.calm() ? Choice.CALM_IS_ON : Choice.CALM_IS_OFF, now.withCalm(!now.calm()));
            menu.add(Choice.LANGUAGE.item(), () -> LanguageMenu.list(settings, menu, Go.IN_NEW_LANGUAGE));
            if (showsPanel && players.ownsDevice() && painters.display().wallChoice() != WallChoice.NONE) {
                menu.add(Choice.WALLS.item(), () -> new WallsScreen(painters, menu));
            }
            if (players.ownsDevice() && pads.canBeTaught()) {
                menu.add(Choice.PAD.item(), () -> {
                    pads.teach();
                    return Go.NOWHERE;
                });
            }
            if (players.ownsDevice()) {
                menu.addConfirmed(Choice.ERASE, Text.MENU_ERASE_CONFIRM, Go.ERASED);
            }
        });
    }

    private void addSwitch(MenuScreen menu, Choice choice, Preferences switched) {
        menu.add(choice.item(), () -> {
            painters.settings().change(switched);
            return menu;
        });
    }
}

package deadwater.screens.menu;

import deadwater.device.Pads;
import deadwater.device.WallChoice;
import deadwater.save.Preferences;
import deadwater.screens.Adjustments;
import deadwater.screens.Destination;
import deadwater.screens.Go;
import deadwater.screens.Painters;
import deadwater.screens.Screen;
import deadwater.session.Players;
import deadwater.view.model.Choice;

/** The menu of the player's preferences. */
record SettingsMenu(Players players, Painters painters, Pads pads) {
    Screen open(Destination back) {
        Adjustments adjustments = painters.adjustments();
        return new MenuScreen("Settings", adjustments, back, menu -> {
            Preferences now = adjustments.preferences();
            menu.add(Choice.BRIGHTNESS.item(), () -> new BrightnessScreen(adjustments, menu));
            if (adjustments.offersSound()) {
                addSwitch(menu, now.sound() ? Choice.SOUND_IS_ON : Choice.SOUND_IS_OFF, now.withSound(!now.sound()));
            }
            addSwitch(menu, now.calm() ? Choice.CALM_IS_ON : Choice.CALM_IS_OFF, now.withCalm(!now.calm()));
            if (players.ownsDevice() && painters.display().wallChoice() != WallChoice.NONE) {
                menu.add(Choice.WALLS.item(), () -> new WallsScreen(painters, menu));
            }
            if (players.ownsDevice() && pads.canBeTaught()) {
                menu.add(Choice.PAD.item(), () -> {
                    pads.teach();
                    return Go.NOWHERE;
                });
            }
            if (players.ownsDevice()) {
                menu.addConfirmed(Choice.ERASE, "Erase every star.", Go.ERASED);
            }
        });
    }

    private void addSwitch(MenuScreen menu, Choice choice, Preferences switched) {
        menu.add(choice.item(), () -> {
            painters.adjustments().change(switched);
            return menu;
        });
    }
}

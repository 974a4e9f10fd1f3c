package deadwater.game.screens.editor;

import deadwater.base.device.Sound;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Screen;
import deadwater.leds.animation.AnimatedBoard;

/** A screen beside which the window shows its own editor. */
abstract class EditorScreen implements Screen {
    final EditorScreens screens;

    EditorScreen(EditorScreens screens) {
        this.screens = screens;
    }

    final void play(Sound sound) {
        screens.settings().play(sound);
    }

    @Override
    public final Destination handle(Request request, long now) {
        return screens.handle(request);
    }

    @Override
    public final Content content() {
        return screens.content();
    }

    @Override
    public final AnimatedBoard animation() {
        return screens.painter().animation(screens.editor().level());
    }

    @Override
    public final boolean holdsWork() {
        return true;
    }
}

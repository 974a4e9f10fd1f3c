package deadwater.commands;

import java.util.List;

/** Shortens the start of the game: another core builds its constant tables while the main thread reads the config. */
final class Preloader implements Runnable {
    /** No class that one of these initialises may need it in turn, or the two threads could deadlock. */
    private static final List<String> CLASSES = List.of(
            "deadwater.base.text.Language",
            "deadwater.rules.campaign.Campaign",
            "deadwater.leds.art.Icon",
            "deadwater.leds.art.Font",
            "deadwater.leds.board.SpriteSet");

    static void start() {
        Thread thread = new Thread(new Preloader(), "preload");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        for (String name : CLASSES) {
            try {
                Class.forName(name);
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}

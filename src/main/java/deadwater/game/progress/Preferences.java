package deadwater.game.progress;

/**
 * What a player has chosen in the menus.
 *
 * @param language empty until the player picks one. Otherwise its name, a blank, and the language that the config or the
 *     system gave at that time. The choice lapses when that changes, so that a flag or a link can still set the language.
 * @param brightness from 0 to 15, or {@link #CONFIGURED} until the player picks one
 */
public record Preferences(
        int brightness, boolean sound, boolean calm, boolean planMode, ChosenWalls walls, String language) {
    public enum ChosenWalls {
        NOT_YET,
        DIM,
        PLAIN
    }

    public static final int CONFIGURED = -1;
    public static final Preferences DEFAULT = new Preferences(CONFIGURED, true, false, false, ChosenWalls.NOT_YET, "");

    public Preferences withBrightness(int level) {
        return new Preferences(level, sound, calm, planMode, walls, language);
    }

    public Preferences withSound(boolean on) {
        return new Preferences(brightness, on, calm, planMode, walls, language);
    }

    public Preferences withCalm(boolean on) {
        return new Preferences(brightness, sound, on, planMode, walls, language);
    }

    public Preferences withPlanMode(boolean on) {
        return new Preferences(brightness, sound, calm, on, walls, language);
    }

    public Preferences withWalls(ChosenWalls chosen) {
        return new Preferences(brightness, sound, calm, planMode, chosen, language);
    }

    public Preferences withLanguage(String choice) {
        return new Preferences(brightness, sound, calm, planMode, walls, choice);
    }
}

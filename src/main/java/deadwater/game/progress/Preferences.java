package deadwater.game.progress;

/**
 * What a player has chosen in the menus.
 *
 * @param brightness from 0 to 15, or {@link #CONFIGURED} until the player picks one
 */
public record Preferences(int brightness, boolean sound, boolean calm, boolean planMode, ChosenWalls walls) {
    public enum ChosenWalls {
        NOT_YET,
        DIM,
        PLAIN
    }

    public static final int CONFIGURED = -1;
    public static final Preferences DEFAULT = new Preferences(CONFIGURED, true, false, false, ChosenWalls.NOT_YET);

    public Preferences withBrightness(int level) {
        return new Preferences(level, sound, calm, planMode, walls);
    }

    public Preferences withSound(boolean on) {
        return new Preferences(brightness, on, calm, planMode, walls);
    }

    public Preferences withCalm(boolean on) {
        return new Preferences(brightness, sound, on, planMode, walls);
    }

    public Preferences withPlanMode(boolean on) {
        return new Preferences(brightness, sound, calm, on, walls);
    }

    public Preferences withWalls(ChosenWalls chosen) {
        return new Preferences(brightness, sound, calm, planMode, chosen);
    }
}

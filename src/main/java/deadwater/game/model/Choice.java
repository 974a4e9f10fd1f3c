package deadwater.game.model;

import deadwater.leds.art.Icon;

/** What a menu item is, and how it looks unless its menu has something more exact to say. */
public enum Choice {
    PLAY_ON(Icon.PLAY, "PLAY", "Play", "Play on."),
    RESUME(Icon.PLAY, "PLAY", "Play on", "Back to the level."),
    HINT(Icon.HINT, "HINT", "Hint", "Show the next best move."),
    LAB(Icon.RINGS, "LAB", "Search lab", "Watch how a zombie finds its way."),
    RESTART(Icon.RESTART, "RETRY", "Restart", "Start this level again."),
    SKIP(Icon.SKIP, "SKIP", "Skip", "Leave this level for later."),
    STEP_MODE(Icon.STEP, "STEP", "Step mode", "Switch to step mode: a turn for each press."),
    PLAN_MODE(Icon.PLAN, "PLAN", "Plan mode", "Switch to plan mode: lay a route, then run it."),
    SHOW_CODE(Icon.CODE, "CODE", "Show code", "Show this puzzle's code."),
    HOME(Icon.HOME, "HOME", "Home", "Endless, daily and codes."),
    MAP(Icon.LEVELS, "MAP", "Levels", "Choose a level."),
    WORLD(Icon.LEVELS, "", "", ""),
    STAGE(Icon.LEVELS, "", "", ""),

    ENDLESS(Icon.ENDLESS, "ENDLESS", "Endless", "Endless: puzzles that get harder."),
    NEXT_ROUND(Icon.PLAY, "", "", ""),
    NEW_RUN(Icon.RESTART, "NEW", "New run", "Start a new run."),
    DAILY(Icon.DAILY, "DAY", "Daily puzzle", "Today's puzzle."),
    NEXT_DAY(Icon.SKIP, "NEXT", "Next day", ""),
    CALENDAR(Icon.CALENDAR, "DAYS", "Calendar", "Your streak, and the puzzles of past days."),
    LESSONS(Icon.QUESTION, "HELP", "Lessons", "Play any lesson again."),
    LESSON(Icon.QUESTION, "", "", ""),
    NEW_PLAYER(Icon.DIVER, "NEW", "New player", "Start afresh for a new player."),
    ENTER_CODE(Icon.CODE, "CODE", "Enter code", "Enter a puzzle's code."),
    BEST(Icon.TROPHY, "BEST", "Today's best", "Today's best visitors."),
    SETTINGS(Icon.SETTINGS, "SET", "Settings", "Settings."),
    BRIGHTNESS(Icon.SUN, "LED", "Brightness", "Brightness."),
    SOUND_IS_ON(Icon.SOUND, "BEEP", "Sound: on", "Sound is on."),
    SOUND_IS_OFF(Icon.MUTE, "MUTE", "Sound: off", "Sound is off."),
    CALM_IS_ON(Icon.CALM, "CALM", "Motion: calm", "Calm motion is on."),
    CALM_IS_OFF(Icon.LIVELY, "FAST", "Motion: lively", "Calm motion is off."),
    WALLS(Icon.WALL, "WALL", "Walls", "Choose between dim and plain walls."),
    PAD(Icon.PAD, "PAD", "Teach a pad", "Teach the game a pad's buttons."),
    ERASE(Icon.ERASE, "WIPE", "Erase progress", "Erase all progress."),
    POWER_OFF(Icon.POWER, "OFF", "Switch off", "Save and switch off."),
    EDITOR(Icon.PENCIL, "MAKE", "Make a level", "Make a level of your own."),
    EDIT_COPY(Icon.PENCIL, "COPY", "Edit a copy", "Open a copy of this level in the editor."),
    PIECE(Icon.WALL, "", "", ""),
    RULES(Icon.SETTINGS, "RULE", "Rules", "Sliding, grabbing zombies and hungry sharks."),
    RULE(Icon.SETTINGS, "", "", ""),
    RESIZE(Icon.SIZE, "SIZE", "Size", "Make the board larger or smaller."),
    NAME(Icon.NAME, "NAME", "Name", "Give the level a name."),
    AUTHOR(Icon.PENCIL, "BY", "Made by", "Say who made it."),
    NEW_LEVEL(Icon.NEW, "NEW", "New level", "Start a new level. This one stays on the list."),
    REDO(Icon.RESTART, "REDO", "Redo", "Make the change again that was last taken back."),
    LIST(Icon.LEVELS, "LIST", "My levels", "Open or delete a draft, or a level of your own."),
    LISTED(Icon.PENCIL, "", "", ""),
    CHANGE(Icon.PENCIL, "EDIT", "Change it", "Open it in the editor."),
    DELETE(Icon.ERASE, "DEL", "Put it in the bin", "Put it in the bin, from which it can come back."),
    BIN(Icon.ERASE, "BIN", "The bin", "Bring back a level that was deleted."),
    SAVE_LEVEL(Icon.SAVE, "SAVE", "Save", "Save the level."),
    TRY_OUT(Icon.PLAY, "TRY", "Play it", "Play the level, and then come back."),
    NO(Icon.NO, "NO", "No", "No."),
    YES(Icon.YES, "YES", "Yes", ""),
    REWIND(Icon.REWIND, "LOST", "Rewind", ""),
    STAY(Icon.PLAY, "STAY", "Stay here", "Stay in this position.");

    private final Icon icon;
    private final String word;
    private final String label;
    private final String caption;

    Choice(Icon icon, String word, String label, String caption) {
        this.icon = icon;
        this.word = word;
        this.label = label;
        this.caption = caption;
    }

    public MenuItem item() {
        return new MenuItem(this, "", icon, word, label, caption, 0);
    }
}

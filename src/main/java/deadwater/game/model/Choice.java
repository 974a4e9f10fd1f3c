package deadwater.game.model;

import deadwater.base.text.Text;
import deadwater.leds.art.Icon;
import java.util.List;

/** What a menu item is, and how it looks unless its menu has something more exact to say. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum Choice {
    PLAY_ON(Icon.PLAY, Text.MENU_PLAY_ON_LED, Text.MENU_PLAY_ON, Text.MENU_PLAY_ON_HELP),
    RESUME(Icon.PLAY, Text.MENU_RESUME_LED, Text.MENU_RESUME, Text.MENU_RESUME_HELP),
    HINT(Icon.HINT, Text.MENU_HINT_LED, Text.MENU_HINT, Text.MENU_HINT_HELP),
    LAB(Icon.RINGS, Text.MENU_LAB_LED, Text.MENU_LAB, Text.MENU_LAB_HELP),
    RESTART(Icon.RESTART, Text.MENU_RESTART_LED, Text.MENU_RESTART, Text.MENU_RESTART_HELP),
    SKIP(Icon.SKIP, Text.MENU_SKIP_LED, Text.MENU_SKIP, Text.MENU_SKIP_HELP),
    STEP_MODE(Icon.STEP, Text.MENU_STEP_MODE_LED, Text.MENU_STEP_MODE, Text.MENU_STEP_MODE_HELP),
    PLAN_MODE(Icon.PLAN, Text.MENU_PLAN_MODE_LED, Text.MENU_PLAN_MODE, Text.MENU_PLAN_MODE_HELP),
    SHOW_CODE(Icon.CODE, Text.MENU_SHOW_CODE_LED, Text.MENU_SHOW_CODE, Text.MENU_SHOW_CODE_HELP),
    MORE(Icon.MORE, Text.MENU_MORE_LED, Text.MENU_MORE, Text.MENU_MORE_HELP),
    HOME(Icon.HOME, Text.MENU_HOME_LED, Text.MENU_HOME, Text.MENU_HOME_HELP),
    MAP(Icon.LEVELS, Text.MENU_MAP_LED, Text.MENU_MAP, Text.MENU_MAP_HELP),
    WORLD(Icon.LEVELS),
    STAGE(Icon.LEVELS),

    ENDLESS(Icon.ENDLESS, Text.MENU_ENDLESS_LED, Text.MENU_ENDLESS, Text.MENU_ENDLESS_HELP),
    NEXT_ROUND(Icon.PLAY, Text.MENU_NEXT_ROUND_LED, Text.MENU_NEXT_ROUND, Text.MENU_NEXT_ROUND_HELP),
    NEW_RUN(Icon.RESTART, Text.MENU_NEW_RUN_LED, Text.MENU_NEW_RUN, Text.MENU_NEW_RUN_HELP),
    DAILY(Icon.DAILY, Text.MENU_DAILY_LED, Text.MENU_DAILY, Text.MENU_DAILY_HELP),
    NEXT_DAY(Icon.SKIP, Text.MENU_NEXT_DAY_LED, Text.MENU_NEXT_DAY, Text.MENU_NEXT_DAY_HELP),
    CALENDAR(Icon.CALENDAR, Text.MENU_CALENDAR_LED, Text.MENU_CALENDAR, Text.MENU_CALENDAR_HELP),
    LESSONS(Icon.QUESTION, Text.MENU_LESSONS_LED, Text.MENU_LESSONS, Text.MENU_LESSONS_HELP),
    LESSON(Icon.QUESTION),
    NEW_PLAYER(Icon.DIVER, Text.MENU_NEW_PLAYER_LED, Text.MENU_NEW_PLAYER, Text.MENU_NEW_PLAYER_HELP),
    ENTER_CODE(Icon.CODE, Text.MENU_ENTER_CODE_LED, Text.MENU_ENTER_CODE, Text.MENU_ENTER_CODE_HELP),
    BEST(Icon.TROPHY, Text.MENU_BEST_LED, Text.MENU_BEST, Text.MENU_BEST_HELP),
    SETTINGS(Icon.SETTINGS, Text.MENU_SETTINGS_LED, Text.MENU_SETTINGS, Text.MENU_SETTINGS_HELP),
    BRIGHTNESS(Icon.SUN, Text.MENU_BRIGHTNESS_LED, Text.MENU_BRIGHTNESS, Text.MENU_BRIGHTNESS_HELP),
    SOUND_IS_ON(Icon.SOUND, Text.MENU_SOUND_ON_LED, Text.MENU_SOUND_ON, Text.MENU_SOUND_ON_HELP),
    SOUND_IS_OFF(Icon.MUTE, Text.MENU_SOUND_OFF_LED, Text.MENU_SOUND_OFF, Text.MENU_SOUND_OFF_HELP),
    CALM_IS_ON(Icon.CALM, Text.MENU_CALM_ON_LED, Text.MENU_CALM_ON, Text.MENU_CALM_ON_HELP),
    CALM_IS_OFF(Icon.LIVELY, Text.MENU_CALM_OFF_LED, Text.MENU_CALM_OFF, Text.MENU_CALM_OFF_HELP),
    WALLS(Icon.WALL, Text.MENU_WALLS_LED, Text.MENU_WALLS, Text.MENU_WALLS_HELP),
    PAD(Icon.PAD, Text.MENU_PAD_LED, Text.MENU_PAD, Text.MENU_PAD_HELP),
    ERASE(Icon.ERASE, Text.MENU_ERASE_LED, Text.MENU_ERASE, Text.MENU_ERASE_HELP),
    POWER_OFF(Icon.POWER, Text.MENU_POWER_OFF_LED, Text.MENU_POWER_OFF, Text.MENU_POWER_OFF_HELP),
    EDITOR(Icon.PENCIL, Text.MENU_EDITOR_LED, Text.MENU_EDITOR, Text.MENU_EDITOR_HELP),
    EDIT_COPY(Icon.PENCIL, Text.MENU_EDIT_COPY_LED, Text.MENU_EDIT_COPY, Text.MENU_EDIT_COPY_HELP),
    SCENERY(Icon.WALL, Text.MENU_SCENERY_LED, Text.MENU_SCENERY, Text.MENU_SCENERY_HELP),
    ACTORS(Icon.DIVER, Text.MENU_ACTORS_LED, Text.MENU_ACTORS, Text.MENU_ACTORS_HELP),
    FILE(Icon.SAVE, Text.MENU_FILE_LED, Text.MENU_FILE, Text.MENU_FILE_HELP),
    MORE_TOOLS(Icon.MORE, Text.MENU_MORE_LED, Text.MENU_MORE, Text.MENU_MORE_TOOLS_HELP),
    PIECE(Icon.WALL),
    RULES(Icon.SETTINGS, Text.MENU_RULES_LED, Text.MENU_RULES, Text.MENU_RULES_HELP),
    RULE(Icon.SETTINGS),
    RESIZE(Icon.SIZE, Text.MENU_RESIZE_LED, Text.MENU_RESIZE, Text.MENU_RESIZE_HELP),
    NAME(Icon.NAME, Text.MENU_NAME_LED, Text.MENU_NAME, Text.MENU_NAME_HELP),
    AUTHOR(Icon.PENCIL, Text.MENU_AUTHOR_LED, Text.MENU_AUTHOR, Text.MENU_AUTHOR_HELP),
    NEW_LEVEL(Icon.NEW, Text.MENU_NEW_LEVEL_LED, Text.MENU_NEW_LEVEL, Text.MENU_NEW_LEVEL_HELP),
    REDO(Icon.RESTART, Text.MENU_REDO_LED, Text.MENU_REDO, Text.MENU_REDO_HELP),
    LIST(Icon.LEVELS, Text.MENU_LIST_LED, Text.MENU_LIST, Text.MENU_LIST_HELP),
    LISTED(Icon.PENCIL),
    CHANGE(Icon.PENCIL, Text.MENU_CHANGE_LED, Text.MENU_CHANGE, Text.MENU_CHANGE_HELP),
    DELETE(Icon.ERASE, Text.MENU_DELETE_LED, Text.MENU_DELETE, Text.MENU_DELETE_HELP),
    BIN(Icon.ERASE, Text.MENU_BIN_LED, Text.MENU_BIN, Text.MENU_BIN_HELP),
    EMPTY_BIN(Icon.ERASE, Text.MENU_EMPTY_BIN_LED, Text.MENU_EMPTY_BIN, Text.MENU_EMPTY_BIN_HELP),
    SAVE_LEVEL(Icon.SAVE, Text.MENU_SAVE_LEVEL_LED, Text.MENU_SAVE_LEVEL, Text.MENU_SAVE_LEVEL_HELP),
    TRY_OUT(Icon.PLAY, Text.MENU_TRY_OUT_LED, Text.MENU_TRY_OUT, Text.MENU_TRY_OUT_HELP),
    NO(Icon.NO, Text.MENU_NO_LED, Text.MENU_NO, Text.MENU_NO_HELP),
    YES(Icon.YES, Text.MENU_YES_LED, Text.MENU_YES, Text.MENU_YES_HELP),
    REWIND(Icon.REWIND, Text.MENU_REWIND_LED, Text.MENU_REWIND, Text.MENU_REWIND_HELP),
    STAY(Icon.PLAY, Text.MENU_STAY_LED, Text.MENU_STAY, Text.MENU_STAY_HELP),

    LANGUAGE(Icon.SPEECH, Text.LANGUAGE_MENU_LED, Text.LANGUAGE_MENU, Text.LANGUAGE_MENU_HELP),
    GO_ON(Icon.PLAY, Text.RESULT_GO_ON_LED, Text.RESULT_GO_ON, Text.RESULT_GO_ON_HELP),
    PLAY_AGAIN(Icon.RESTART, Text.RESULT_AGAIN_LED, Text.RESULT_AGAIN, Text.RESULT_AGAIN_HELP),
    WATCH_OWN(Icon.EYE, Text.RESULT_WATCH_OWN_LED, Text.RESULT_WATCH_OWN, Text.RESULT_WATCH_OWN_HELP),
    WATCH_PAR(Icon.HINT, Text.RESULT_WATCH_PAR_LED, Text.RESULT_WATCH_PAR, Text.RESULT_WATCH_PAR_HELP),
    KEEP(Icon.SAVE, Text.RESULT_KEEP_LED, Text.RESULT_KEEP, Text.RESULT_KEEP_HELP),
    /** The frontend carries it out. */
    SHARE(Icon.SPEECH, Text.RESULT_SHARE_LED, Text.GUI_SHARE_LABEL, Text.RESULT_SHARE_HELP);

    private final Icon icon;
    private final List<Text> texts;

    /** Takes its word, its label and its caption, or none of them if each item has its own. */
    Choice(Icon icon, Text... texts) {
        this.icon = icon;
        this.texts = List.of(texts);
    }

    /** The arguments are those of its texts. */
    public MenuItem item(Object... arguments) {
        if (texts.isEmpty()) {
            return new MenuItem(this, "", icon, "", "", "", 0);
        }
        Text word = texts.get(0);
        String label = texts.get(1).with(arguments);
        String caption = texts.get(2).with(arguments);
        // A round goes by its number in every language.
        return this == NEXT_ROUND
                ? new MenuItem(this, "", icon, word.with(arguments), label, caption, 0)
                : new MenuItem(this, "", icon, word, label, caption);
    }
}

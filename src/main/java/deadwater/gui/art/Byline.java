package deadwater.gui.art;

import deadwater.base.text.Text;
import deadwater.rules.Level;

/** The credit that follows a level's name. */
public final class Byline {
    private Byline() {}

    /** With the gap before it, or empty if the level has no author. */
    public static String of(Level level) {
        return level.author().isEmpty() ? "" : "  " + Text.GUI_BYLINE.with(level.author());
    }
}

package deadwater.rules.campaign;

import java.util.List;

/**
 * The levels that people have put in the data folder. Its loose files are the world OWN, and each folder or zip in it
 * is a pack: a world of that name. Immutable.
 *
 * @param worlds OWN and then the packs, each with at least one level
 * @param passedOver {@code FILE: reason} for each file that seems meant to be played and cannot be, safe to print
 */
public record UserLevels(List<World> worlds, List<String> passedOver) {
    public static final UserLevels EMPTY = new UserLevels(List.of(), List.of());

    public static final int MAX_LEVELS_IN_A_PACK = 99;
    public static final int MAX_OWN_LEVELS = 500;
    /** For the files of OWN together. */
    public static final int MAX_OWN_KIBIBYTES = 1_024;

    public UserLevels {
        worlds = List.copyOf(worlds);
        passedOver = List.copyOf(passedOver);
    }

    public static boolean fitsInOwn(int levels, long length) {
        return levels <= MAX_OWN_LEVELS && length <= MAX_OWN_KIBIBYTES * 1_024L;
    }

    /** The length of a level's text for these limits. An ellipsis is three cells, and takes as much room as they do. */
    public static int lengthOf(String text) {
        return text.length()
                + 2 * (int) text.chars().filter(letter -> letter == '…').count();
    }
}

package deadwater.leds.art;

/** The icons that stand on the arms of a cross, in five pixels or less. */
public final class SmallIcons {
    private static final Bitmap HINT = Bitmap.of(".###. #...# #...# .###. .###.");
    private static final Bitmap RESTART = Bitmap.of(".##.# #..## #.... #...# .###.");
    private static final Bitmap SKIP = Bitmap.of("#..# ##.# #### ##.# #..#");
    private static final Bitmap HOME = Bitmap.of("..#.. .###. ##### .#.#.");
    private static final Bitmap MORE = Bitmap.of("#.#.#");
    private static final Bitmap WALL = Bitmap.of("###.# ..... #.### ..... ###.#");
    private static final Bitmap DIVER = Bitmap.of("..#.. ##### ..#.. .#.#. .#.#.");
    private static final Bitmap SAVE = Bitmap.of("####. #..## #...# #####");

    private SmallIcons() {}

    public static Bitmap of(Icon icon) {
        return switch (icon) {
            case HINT -> HINT;
            case RESTART -> RESTART;
            case SKIP -> SKIP;
            case HOME -> HOME;
            case WALL -> WALL;
            case DIVER -> DIVER;
            case SAVE -> SAVE;
            default -> MORE;
        };
    }
}

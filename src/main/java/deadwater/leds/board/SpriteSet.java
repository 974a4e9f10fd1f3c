package deadwater.leds.board;

import static deadwater.leds.board.Sprite.facing;
import static deadwater.leds.board.Sprite.moving;
import static deadwater.leds.board.Sprite.still;

import deadwater.base.device.Shades;

/**
 * Every sprite at one size. Wherever a cell has more than one pixel, each kind has bright shapes that no other kind
 * ever takes, so that any single frame can be read.
 *
 * @param stack two or more zombies in one cell
 */
record SpriteSet(
        Sprite player,
        Sprite exit,
        Sprite shark,
        Sprite hungryShark,
        Sprite zombie,
        Sprite grabZombie,
        Sprite stack,
        Sprite plate,
        Sprite shutGate,
        Sprite openGate) {

    // With one pixel and one bit there is only rhythm, and an actor has to go dark to differ from a wall.
    private static final SpriteSet ONE_BIT_POINTS = new SpriteSet(
            moving("0001", "#", "."),
            moving("01011111", "#", "."),
            moving("01", "#", "."),
            moving("0101010001", "#", "."),
            moving("0000011111", "#", "."),
            moving("000001011111", "#", "."),
            moving("000100011111", "#", "."),
            moving("0011", "#", "."),
            moving("000000000001", "#", "."),
            moving("011111111111", "#", "."));

    // Only actors are ever bright, and they are so for most of the time. The player is the one that never dips.
    private static final SpriteSet TWO_TONE_POINTS = new SpriteSet(
            still("#"),
            moving("000000000101", "#", "+"),
            moving("001", "#", "+"),
            moving("001001001000", "#", "+"),
            moving("00000011", "#", "+"),
            moving("000000001101", "#", "+"),
            moving("000000011011", "#", "+"),
            moving("0011", "+", "."),
            moving("000000000001", "+", "."),
            moving("011111111111", "+", "."));

    // Colour names each kind, so the rhythms are brief. A shark's is the blinking of the cell in front of it.
    private static final SpriteSet COLOUR_POINTS = new SpriteSet(
            still("#"),
            moving("000000000101", "#", "+"),
            still("#"),
            still("#"),
            moving("00000011", "#", "+"),
            moving("000000001101", "#", "+"),
            moving("000000011011", "#", "+"),
            moving("0011", "#", "+"),
            still("#"),
            still("+"));

    // Four lit pixels are the player, three a shark, two apart a zombie, and two together the exit.
    private static final SpriteSet SQUARES = new SpriteSet(
            still("## ##"),
            moving("0011", "#. #.", ".# .#"),
            facing("0011", "#. ##", "## #."),
            facing("01", "#. ##", "## #."),
            moving("000111", "#. .#", ".# #."),
            moving("01", "#. .#", ".# #."),
            moving("000111", "#+ +#", "+# #+"),
            still(".. ##"),
            still("## .."),
            moving("0111", "#. ..", ".. .."));

    // No actor is a level bar. A bar on the water is a plate, one on a wall is a shut gate, and an open gate leaves
    // only its post. The poses that are not in the order let each keep clear of a neighbour, or dim the touching end.
    private static final SpriteSet SHADED_SQUARES = SQUARES.with(
            moving("0", ".. ##", "## ..", ".. +#", ".. #+", "+# ..", "#+ .."),
            moving("0", "## ++", "++ ##", "+# ++", "#+ ++", "++ +#", "++ #+"),
            moving("0", "#. ..", ".# ..", ".. #.", ".. .#"));

    // The actors have the same counts as the squares, in a row. Only a zombie is two dots apart.
    private static final SpriteSet WIDE_ROWS = new SpriteSet(
            still("####"),
            moving("00110022", ".##.", "##..", "..##"),
            moving("0011", "###.", ".###"),
            moving("01", "###.", ".###"),
            moving("000111", "#.#.", ".#.#"),
            moving("01", "#.#.", ".#.#"),
            moving("01", "#+#.", ".#+#"),
            still("#.##"),
            still("##.#"),
            moving("0111", "#...", "...."));

    // A shut gate has its plain shape, on a wall. Beside an actor, and while it is open, it keeps only a post.
    private static final SpriteSet SHADED_WIDE_ROWS = WIDE_ROWS.with(
            moving("0", "+#+.", ".+#+"), moving("0", "##+#", "#+++", "+++#"), moving("0", "#...", "...#"));
    private static final SpriteSet TALL_ROWS = WIDE_ROWS.upended();
    private static final SpriteSet SHADED_TALL_ROWS = SHADED_WIDE_ROWS.upended();

    private static final SpriteSet SIGNS = new SpriteSet(
            still(".#. ### .#."),
            moving("00001234", "### #.# ###", "##. #.# ###", "### #.# ##.", "### #.# .##", ".## #.# ###"),
            facing("0011", "##. ### ##.", "##. .## ##."),
            facing("001", "##. ### ##.", "### ##. ###"),
            moving("000111", "##. .#. .##", ".## .#. ##."),
            moving("01", "##. .#. .##", ".## .#. ##."),
            still("### .#. ###"),
            still("... #.# ###"),
            still("#.# ### #.#"),
            still("#.# ... #.#"));

    private static final SpriteSet PICTURES = new SpriteSet(
            moving(
                    "000111",
                    "..####.. ..####.. ..####.. #..##..# .######. ...##... ..#..#.. .##..##.",
                    "..####.. ..####.. ..####.. ...##... .######. #..##..# ..#..#.. .##..##."),
            moving(
                    "0011",
                    ".####... .####### .####### .#...### .#...... .#...... .#...... ###.....",
                    ".#...### .####### .####### .####... .#...... .#...... .#...... ###....."),
            facing(
                    "0011",
                    "...#.... ...##... #..####. ##.###.# .####### ##.####. #...#... ........",
                    "...#.... ...##... ...####. #..###.# ######## #..####. ....#... ........"),
            facing(
                    "0001",
                    "...#.... ...##### #..##.#. ##.##... .####... ##.###.# #...#### ........",
                    "...#.... ...##... #..##### ##.##.## .####### ##.##### #...#... ........"),
            moving(
                    "000111",
                    ".######. ######## #..##..# #..##..# ######## .##..##. .######. .#.##.#.",
                    ".######. ######## #..##..# #..##..# ######## .##..##. .######. ..#..#.."),
            moving(
                    "0011",
                    ".######. ######## #.####.# #..##..# ######## .#.##.#. .#....#. .######.",
                    ".######. ######## #.####.# #..##..# ######## .#.##.#. .######. ........"),
            moving(
                    "000111",
                    "#####... #.#.#... #####... .#.#.... ...##### ...#.#.# ...##### ....#.#.",
                    "...##### ...#.#.# ...##### ....#.#. #####... #.#.#... #####... .#.#...."),
            still("........ ........ ........ ........ ..####.. ..#..#.. ######## ########"),
            still("######## .#.##.#. .#.##.#. ######## .#.##.#. .#.##.#. .#.##.#. ########"),
            still("######## .#.##.#. ........ ........ ........ ........ ........ ##....##"));

    /** Allocates nothing. */
    static SpriteSet of(CellShape shape, Shades shades) {
        return switch (shape) {
            case POINT ->
                switch (shades) {
                    case ONE_BIT -> ONE_BIT_POINTS;
                    case TWO_TONES -> TWO_TONE_POINTS;
                    case COLOUR -> COLOUR_POINTS;
                };
            case WIDE -> shades == Shades.ONE_BIT ? WIDE_ROWS : SHADED_WIDE_ROWS;
            case TALL -> shades == Shades.ONE_BIT ? TALL_ROWS : SHADED_TALL_ROWS;
            case SQUARE -> shades == Shades.ONE_BIT ? SQUARES : SHADED_SQUARES;
            case SIGN -> SIGNS;
            case PICTURE -> PICTURES;
        };
    }

    private SpriteSet with(Sprite newPlate, Sprite shut, Sprite open) {
        return new SpriteSet(player, exit, shark, hungryShark, zombie, grabZombie, stack, newPlate, shut, open);
    }

    private SpriteSet upended() {
        return new SpriteSet(
                player.upended(),
                exit.upended(),
                shark.upended(),
                hungryShark.upended(),
                zombie.upended(),
                grabZombie.upended(),
                stack.upended(),
                plate.upended(),
                shutGate.upended(),
                openGate.upended());
    }
}

package deadwater.hosts.desktop;

import deadwater.gui.picture.BoardCopy;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;

/** Positions for the tests of what draws them. */
public final class Boards {
    public static final String BITE = "shark: 1,0 1,1 2,1\nE.Z.#\n...P.\n.#.#.\n";
    public static final String DOORSTOP = "P*.#E\n..=..\n#..#Z\n###..\n";
    /** After a wait, both zombies are at 2,1. */
    public static final String TWO_ZOMBIES = "##Z#E\nP....\n##Z##\n";

    private Boards() {}

    public static BoardCopy after(String levelText, String moves) {
        Level level = LevelFile.parse("test", levelText);
        return BoardCopy.of(level, Move.parse(moves), 0);
    }
}

package deadwater.rules;

import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Solution;
import deadwater.rules.solve.Solver;
import deadwater.rules.solve.Verdict;
import java.util.List;

/** The worked examples of the rules, and the small steps that several tests take. */
public final class Samples {
    public static final String FIRST_BITE = """
            name: First bite
            shark: 1,0 1,1 2,1

            E.Z.#
            ...P.
            .#.#.
            .....
            .#...
            """;

    public static final String ROLLING_BALL = """
            move: slide

            ..#.P
            .....
            ...#.
            ##.##
            ....E
            """;

    /** It cannot be won without its zombie. */
    public static final String DOORSTOP = """
            P*.#E
            ..=..
            #..#Z
            ###..
            """;

    private Samples() {}

    /**
     * An open 64x64 board with every enemy there can be. The sharks are not back in step for a hundred million turns, and
     * one of them keeps the corridor to the exit to itself, so a search can neither win nor finish.
     */
    public static String endlessSearch() {
        return """
                shark: 61,63 62,63
                shark: 0,10 63,10 63,12 1,12
                shark: 0,20 63,20 63,22 5,22
                shark: 0,30 63,30 63,32 15,32
                """
                + "P" + ".".repeat(62) + "Z\n"
                + (".".repeat(64) + "\n").repeat(60)
                + "Z" + ".".repeat(62) + "Z\n"
                + ".".repeat(59) + "#####\n"
                + "Z" + ".".repeat(62) + "E\n";
    }

    public static Level level(String text) {
        return LevelFile.parse("test.level", text);
    }

    public static State after(Level level, List<Move> moves) {
        State state = new State(level);
        Referee referee = new Referee(level);
        moves.forEach(move -> referee.play(state, move));
        return state;
    }

    public static Solution solve(Level level) {
        return Solver.forHandheld().fewestTurns(new State(level));
    }

    /** Infinite, for the purposes of a comparison, if the level cannot be won. */
    public static int par(Level level) {
        Solution solution = solve(level);
        return solution.verdict() == Verdict.YES ? solution.moves().size() : Integer.MAX_VALUE;
    }
}

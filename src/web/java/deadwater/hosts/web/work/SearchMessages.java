package deadwater.hosts.web.work;

import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.State;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.solve.SearchService;
import deadwater.rules.solve.Solution;
import deadwater.rules.solve.Solver;
import deadwater.rules.solve.Verdict;

/** A {@link SearchService}'s questions and answers as text, which is what can pass between the page and its worker. */
public final class SearchMessages {
    /** The answer to a question whose search has failed. */
    static final String FAILED = "";

    private static final String CODE = "code";
    private static final String SOLVE = "solve";
    private static final String SHORTEST = "shortest";
    private static final String SOURCE = "A search";

    private final Solver solver = Solver.forHandheld();

    public static String fewestTurns(State from) {
        return about(from, SOLVE);
    }

    static String leastDistance(State from) {
        return about(from, SHORTEST);
    }

    private static String about(State from, String question) {
        String level = LevelFile.format(from.level().named("").signed(""));
        return question + " " + from.packActors() + " " + from.turns() + " " + level;
    }

    public static String levelOf(SearchService.Code code) {
        return CODE + " " + code;
    }

    static Solution solutionIn(String answer) {
        String[] words = answer.split(" ", -1);
        return answer.equals(FAILED)
                ? Solution.UNKNOWN
                : new Solution(Verdict.valueOf(words[0]), Move.parse(words[1]), Integer.parseInt(words[2]));
    }

    static Level levelIn(String answer) {
        return LevelFile.parse(SOURCE, answer);
    }

    /** Does the slow work. */
    public String answer(String question) {
        String[] words = question.split(" ", 4);
        if (words[0].equals(CODE)) {
            return LevelFile.format(PuzzleCode.parse(words[1]).level());
        }
        State from = new State(LevelFile.parseUnchecked(SOURCE, words[3]));
        from.restore(Long.parseLong(words[1]), Integer.parseInt(words[2]), 0);
        Solution found = words[0].equals(SOLVE) ? solver.fewestTurns(from) : solver.leastDistance(from);
        return found.verdict() + " " + Move.spell(found.moves()) + " " + found.distance();
    }
}

package deadwater.rules.solve;

import deadwater.rules.Move;
import java.util.List;

/** What a search found. The moves start from the position that it was given. There are none unless the verdict is yes. */
public record Solution(Verdict verdict, List<Move> moves, int distance) {
    public static final Solution NONE = new Solution(Verdict.NO, List.of(), 0);
    public static final Solution UNKNOWN = new Solution(Verdict.UNKNOWN, List.of(), 0);
}

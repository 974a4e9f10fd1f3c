package deadwater.rules.generate;

import deadwater.rules.Level;
import java.util.Optional;

/**
 * Makes a level from a spec: the first random candidate that the {@link CandidateCheck} proves to be as hard as was asked.
 *
 * <p>A spec gives the same level on every machine, so the effort is bounded by counts and not by time. A code
 * gives the same level in every release too, so none of the numbers in this package may change.
 */
public final class Generator {
    /** In cells generated and positions searched. */
    private static final long EFFORT = 100_000_000;

    private Generator() {}

    /** The spec's level, or none if the effort ran out first. Safe to call from any thread. */
    public static Optional<Level> generate(LevelSpec spec) {
        return generate("Seed " + spec.seed(), spec);
    }

    static Optional<Level> generate(String name, LevelSpec spec) {
        Candidates candidates = new Candidates(name, spec);
        CandidateCheck check = new CandidateCheck(spec);
        for (long cellsMade = 0; cellsMade + check.effort() < EFFORT; cellsMade += spec.cells()) {
            Level level = candidates.next();
            if (level != null && check.accepts(level, candidates.emptyPar(level))) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }
}

package deadwater.rules.generate;

import deadwater.rules.Rules;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What each round of an endless run is made of. Rounds are counted from 0. */
final class EndlessRounds {
    private static final int ROUNDS_PER_DIFFICULTY = 3;
    private static final int FIRST_SLIDING_ROUND = 6;
    private static final int ROUNDS_PER_SLIDE = 4;
    private static final int FIRST_ROUND_WITH_TWO_VARIATIONS = 9;

    private EndlessRounds() {}

    static int difficulty(int round) {
        return Math.min(1 + round / ROUNDS_PER_DIFFICULTY, LevelSpec.MAX_DIFFICULTY);
    }

    static Features features(long runSeed, int round, Set<Variation> met) {
        boolean slide = round >= FIRST_SLIDING_ROUND && (round - FIRST_SLIDING_ROUND) % ROUNDS_PER_SLIDE == 0;
        SeededRandom random = new SeededRandom(new SeededRandom(runSeed).nextLong() + round);
        Set<Variation> variations = variations(runSeed, round, met, random);
        int sharks = 1;
        int zombies = 1;
        if (variations.contains(Variation.CROWD)) {
            sharks += random.below(2);
            zombies = 3 - sharks;
        } else if (variations.contains(Variation.GATES) && !variations.contains(Variation.HUNGRY)) {
            // With no shark, it is the zombie that has to be lured onto the plate.
            sharks = random.below(2);
        }
        Rules rules = new Rules(slide, variations.contains(Variation.GRAB), variations.contains(Variation.HUNGRY));
        return new Features(rules, sharks, zombies, variations.contains(Variation.GATES));
    }

    /**
     * The first round of each difficulty has no variation. In the others, the variations that have been met take
     * turns, so that a run shows every one of them. Later rounds add another at random.
     */
    private static Set<Variation> variations(long runSeed, int round, Set<Variation> met, SeededRandom random) {
        Set<Variation> variations = EnumSet.noneOf(Variation.class);
        if (met.isEmpty() || round % ROUNDS_PER_DIFFICULTY == 0) {
            return variations;
        }
        List<Variation> inOrder = new ArrayList<>(EnumSet.copyOf(met));
        long variedRounds = (long) round - round / ROUNDS_PER_DIFFICULTY;
        variations.add(inOrder.get(
                Math.floorMod(new SeededRandom(runSeed).below(inOrder.size()) + variedRounds, inOrder.size())));
        if (round >= FIRST_ROUND_WITH_TWO_VARIATIONS) {
            variations.add(inOrder.get(random.below(inOrder.size())));
        }
        return variations;
    }
}

package deadwater.rules.generate;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import deadwater.rules.Level;
import deadwater.rules.Rules;
import deadwater.rules.format.LevelFile;
import deadwater.rules.format.Line;
import deadwater.rules.solve.SearchService;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Digits that name a 7x7 level for ever. Immutable.
 *
 * <p>A short code is the level's kind, four digits of seed and a Luhn check digit. Kinds 1 to 5 are the difficulties on
 * foot, and 6, 7, 8, 9, 0 are the same sliding. Its level has one shark and one blocking zombie. Any other level has a
 * long code, with two more digits after the kind. The first is the sum of 1 for grab, 2 for hungry and 4 for a gate. The
 * second is 0 for a zombie alone, 1 for a shark and a zombie, 2 for a second zombie, or 3 for a second shark.
 */
public final class PuzzleCode implements SearchService.Code {
    public static final int SHORT_DIGITS = 6;
    public static final int LONG_DIGITS = 8;

    private static final int SIDE = 7;
    private static final int SEEDS = 10_000;
    /** Shares no factor with {@link #SEEDS}, so that stepping by it visits every seed before it repeats one. */
    private static final int SEED_STRIDE = 6_173;
    /** Multiplying by this undoes {@link #SEED_STRIDE}. */
    private static final int INVERSE_STRIDE = 9_237;
    /** From Thursday, the weekday of day 0. The week starts gently and ends hard. */
    private static final int[] DAILY_DIFFICULTY = {3, 4, 4, 5, 2, 3, 3};

    // The digit for the rules is the sum of these.
    private static final int GRAB = 1;
    private static final int HUNGRY = 2;
    private static final int GATES = 4;

    /** The sharks and the zombies, by the digit for the enemies. A record's equals() would slow the start. */
    private static final List<List<Integer>> ENEMIES =
            List.of(List.of(0, 1), List.of(1, 1), List.of(1, 2), List.of(2, 1));

    private final int difficulty;
    private final Features features;
    /** All the digits but the check digit, read as a number. It seeds the generator. */
    private final int number;

    private PuzzleCode(int difficulty, Features features, int seed) {
        this.difficulty = difficulty;
        this.features = features;
        Rules rules = features.rules();
        int head = (difficulty + (rules.slide() ? LevelSpec.MAX_DIFFICULTY : 0)) % 10;
        if (!features.isClassic()) {
            int rulesDigit = (rules.grab() ? GRAB : 0) + (rules.hungry() ? HUNGRY : 0) + (features.gates() ? GATES : 0);
            int enemiesDigit = ENEMIES.indexOf(List.of(features.sharks(), features.zombies()));
            head = 100 * head + 10 * rulesDigit + enemiesDigit;
        }
        number = head * SEEDS + seed;
    }

    /** Empty unless the text is exactly the digits of a code. */
    public static Optional<PuzzleCode> tryParse(String text) {
        if (!hasTheLengthOfACode(text)) {
            return Optional.empty();
        }
        int kind = Math.floorMod(digit(text, 0) - 1, 10);
        boolean slide = kind >= LevelSpec.MAX_DIFFICULTY;
        int seed = Integer.parseInt(text) / 10 % SEEDS;
        Optional<Features> features = text.length() == SHORT_DIGITS
                ? Optional.of(Features.classic(slide))
                : features(slide, digit(text, 1), digit(text, 2));
        // Writing the code out again tests the check digit, and refuses digits that no code is written with.
        return features.map(found -> new PuzzleCode(kind % LevelSpec.MAX_DIFFICULTY + 1, found, seed))
                .filter(code -> code.toString().equals(text));
    }

    /** Reads a code as people type it, perhaps grouped by blanks or a dash, or throws {@link BadInput}. */
    public static PuzzleCode parse(String text) {
        String digits = LevelFile.withPlainBlanks(text).replaceAll("[ -]", "");
        Text cause = hasTheLengthOfACode(digits) ? Text.CODE_WRONG_DIGIT : Text.CODE_WRONG_LENGTH;
        return tryParse(digits).orElseThrow(() -> new BadInput(cause.with(Line.quote(text))));
    }

    /** The puzzle of a day counted from 1970. Any number will do: a wrong date only gives another day's puzzle. */
    public static PuzzleCode daily(long epochDay) {
        int difficulty = DAILY_DIFFICULTY[Math.floorMod(epochDay, DAILY_DIFFICULTY.length)];
        return new PuzzleCode(difficulty, Features.classic(false), nthSeed(epochDay));
    }

    /**
     * A round of an endless run, counted from 0. A round that has no variation is the same whichever ones the player
     * has met.
     */
    public static PuzzleCode endless(long runSeed, int round, Set<Variation> met) {
        int seed = nthSeed((long) new SeededRandom(runSeed).below(SEEDS) + round);
        return new PuzzleCode(EndlessRounds.difficulty(round), EndlessRounds.features(runSeed, round, met), seed);
    }

    /** The day whose puzzle this is, among the 10,000 that begin with this one. */
    public OptionalLong day(long earliest) {
        long day = earliest + Math.floorMod((long) (number % SEEDS) * INVERSE_STRIDE - earliest, SEEDS);
        return daily(day).equals(this) ? OptionalLong.of(day) : OptionalLong.empty();
    }

    public int difficulty() {
        return difficulty;
    }

    /** {@link #SHORT_DIGITS} or {@link #LONG_DIGITS}. */
    public int length() {
        return features.isClassic() ? SHORT_DIGITS : LONG_DIGITS;
    }

    /** Generates the level anew, which is too slow for the game thread. */
    @Override
    public Level level() {
        // Every kind of code has levels, but for the rarest the generator's effort may run out on an unlucky seed.
        for (long seed = number; ; seed += 1L << Integer.SIZE) {
            Optional<Level> level =
                    Generator.generate("Code " + this, new LevelSpec(seed, SIDE, SIDE, difficulty, features));
            if (level.isPresent()) {
                return level.get();
            }
        }
    }

    @Override
    public String toString() {
        String digits = Integer.toString(number * 10 + checkDigit());
        return "0".repeat(length() - digits.length()) + digits;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PuzzleCode code && code.number == number && code.features.equals(features);
    }

    @Override
    public int hashCode() {
        return number;
    }

    private static Optional<Features> features(boolean slide, int rulesDigit, int enemiesDigit) {
        if (enemiesDigit >= ENEMIES.size()) {
            return Optional.empty();
        }
        List<Integer> enemies = ENEMIES.get(enemiesDigit);
        Rules rules = new Rules(slide, (rulesDigit & GRAB) != 0, (rulesDigit & HUNGRY) != 0);
        return rules.hungry() && enemies.get(0) == 0
                ? Optional.empty()
                : Optional.of(new Features(rules, enemies.get(0), enemies.get(1), (rulesDigit & GATES) != 0));
    }

    private static int nthSeed(long n) {
        return Math.floorMod(n, SEEDS) * SEED_STRIDE % SEEDS;
    }

    private static boolean hasTheLengthOfACode(String text) {
        return text.matches("[0-9]{6}|[0-9]{8}");
    }

    private static int digit(String text, int place) {
        return text.charAt(place) - '0';
    }

    private int checkDigit() {
        int sum = 0;
        for (int rest = number, weight = 2; rest > 0; rest /= 10, weight = 3 - weight) {
            int product = rest % 10 * weight;
            sum += product / 10 + product % 10;
        }
        return Math.floorMod(-sum, 10);
    }
}

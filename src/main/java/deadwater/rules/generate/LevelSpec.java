package deadwater.rules.generate;

import deadwater.base.BadInput;

/** Everything that decides a generated level. Values outside the limits are {@link BadInput}. */
public record LevelSpec(long seed, int columns, int rows, int difficulty, Features features) {
    static final int MIN_SIDE = 5;
    static final int MAX_SIDE = 31;
    static final int MAX_DIFFICULTY = 5;

    public LevelSpec {
        if (Math.min(columns, rows) < MIN_SIDE || Math.max(columns, rows) > MAX_SIDE) {
            throw new BadInput("the size is " + columns + "x" + rows + "; sizes run from 5x5 to 31x31");
        }
        if (difficulty < 1 || difficulty > MAX_DIFFICULTY) {
            throw new BadInput("the difficulty is " + difficulty + "; difficulties run from 1 to 5");
        }
    }

    boolean slide() {
        return features.rules().slide();
    }

    int cells() {
        return columns * rows;
    }
}

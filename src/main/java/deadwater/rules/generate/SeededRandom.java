package deadwater.rules.generate;

import deadwater.rules.Grid;

/**
 * Random choices that are the same on every machine and in every release: the SplitMix64 sequence.
 *
 * <p>{@code java.util.Random} ignores 16 bits of its seed, and the JDK's other generators do not promise their output.
 */
final class SeededRandom {
    private long state;
    private int offered;
    private int kept = Grid.NOWHERE;

    SeededRandom(long seed) {
        state = seed;
    }

    long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ state >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }

    /** From 0 to {@code bound - 1}, in one draw. The remainder's bias is below 1 in 10^15 for any board. */
    int below(int bound) {
        return (int) ((nextLong() >>> 1) % bound);
    }

    /**
     * Brings a uniform sample of the first {@code among} items to the front, in random order: a Fisher-Yates shuffle
     * that stops early. It always takes {@code count} draws, however full the board is.
     */
    void pickToFront(int[] items, int among, int count) {
        for (int i = 0; i < count; i++) {
            int other = i + below(among - i);
            int item = items[other];
            items[other] = items[i];
            items[i] = item;
        }
    }

    /** Enters a cell for the next {@link #pickOffered}. This is reservoir sampling, so the cells need no list. */
    void offer(int cell) {
        if (below(++offered) == 0) {
            kept = cell;
        }
    }

    /** One of the cells offered since the last pick, each as likely as any other, or {@link Grid#NOWHERE} if none was. */
    int pickOffered() {
        int pick = kept;
        offered = 0;
        kept = Grid.NOWHERE;
        return pick;
    }
}

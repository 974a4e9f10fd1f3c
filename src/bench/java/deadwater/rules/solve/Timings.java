package deadwater.rules.solve;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** The times of a number of runs in milliseconds. JMH reports means, and these searches are judged by their median. */
record Timings(double median, double slowest) {
    static Timings of(int runs, IntConsumer run) {
        double[] millis = new double[runs];
        for (int i = 0; i < runs; i++) {
            long start = System.nanoTime();
            run.accept(i);
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        return new Timings(millis[runs / 2], millis[runs - 1]);
    }
}

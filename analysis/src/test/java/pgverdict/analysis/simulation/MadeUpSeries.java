package pgverdict.analysis.simulation;

import java.util.Random;
import java.util.function.IntToDoubleFunction;
import pgverdict.analysis.model.TimeSeries;

/** Per-second TPS around 1000, with noise that follows its own last value. */
final class MadeUpSeries {
    static final IntToDoubleFunction FLAT = second -> 1;

    private MadeUpSeries() {}

    static TimeSeries of(int seconds, double noise, double autocorrelation, IntToDoubleFunction level, Random random) {
        TimeSeries.Builder series = TimeSeries.builder();
        double wander = random.nextGaussian();
        for (int second = 0; second < seconds; second++) {
            series.add(
                    second,
                    second + 1,
                    Math.max(0, 1000 * level.applyAsDouble(second) * (1 + noise * wander)),
                    Double.NaN);
            wander =
                    autocorrelation * wander + Math.sqrt(1 - autocorrelation * autocorrelation) * random.nextGaussian();
        }
        return series.build();
    }

    static IntToDoubleFunction step(int at, double factor) {
        return second -> second < at ? 1 : factor;
    }

    static IntToDoubleFunction rampFromHalfSpeed(int seconds) {
        return second -> Math.min(1, 0.5 + 0.5 * second / seconds);
    }

    static IntToDoubleFunction stall(int at, int seconds) {
        return second -> second >= at && second < at + seconds ? 0 : 1;
    }

    /** Falls at each checkpoint, and recovers until the next. */
    static IntToDoubleFunction sawtooth(int period, int phase, double depth) {
        return second -> 1 - depth * (1 - (double) ((second + phase) % period) / period);
    }
}

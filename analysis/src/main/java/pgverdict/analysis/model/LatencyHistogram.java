package pgverdict.analysis.model;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The latencies of one run's transactions, in buckets as fine as the source allows. */
public final class LatencyHistogram {
    private final double[] valuesMs;
    private final long[] cumulative;

    /** Takes at least one bucket, in ascending order; each value stands for its whole bucket. */
    public LatencyHistogram(double[] valuesMs, long[] counts) {
        if (valuesMs.length == 0 || valuesMs.length != counts.length) {
            throw new IllegalArgumentException("A histogram needs a count for each of one or more values");
        }
        this.valuesMs = valuesMs.clone();
        this.cumulative = counts.clone();
        for (int i = 1; i < cumulative.length; i++) {
            cumulative[i] += cumulative[i - 1];
        }
    }

    public long count() {
        return cumulative[cumulative.length - 1];
    }

    /** The nearest-rank percentile: the least latency that {@code percent} of the transactions do not exceed. */
    public double percentileMs(double percent) {
        // In decimal, because 99.9 × 1000 ÷ 100 is just over 999 in binary.
        long rank = BigDecimal.valueOf(percent)
                .multiply(BigDecimal.valueOf(count()))
                .movePointLeft(2)
                .setScale(0, RoundingMode.CEILING)
                .longValue();
        int index = 0;
        while (index < cumulative.length - 1 && cumulative[index] < Math.max(1, rank)) {
            index++;
        }
        return valuesMs[index];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LatencyHistogram histogram
                && Arrays.equals(valuesMs, histogram.valuesMs)
                && Arrays.equals(cumulative, histogram.cumulative);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(valuesMs) + Arrays.hashCode(cumulative);
    }
}

package pgverdict.analysis.stats;

import java.util.List;
import org.apache.commons.math3.stat.StatUtils;

/** The count, mean and sample variance of some values. The variance of one value is 0. */
public record Moments(int n, double mean, double variance) {
    public static Moments of(double... values) {
        double mean = StatUtils.mean(values);
        return new Moments(values.length, mean, Math.max(0, StatUtils.variance(values, mean)));
    }

    /** The moments that all the parts' values would have together. */
    public static Moments pooled(List<Moments> parts) {
        int n = parts.stream().mapToInt(Moments::n).sum();
        double mean = parts.stream()
                .mapToDouble(part -> part.mean * ((double) part.n / n))
                .sum();
        double squares = parts.stream()
                .mapToDouble(part -> part.squares() + part.n * Math.pow(part.mean - mean, 2))
                .sum();
        return new Moments(n, mean, n > 1 ? squares / (n - 1) : 0);
    }

    /** What rounding to {@code step} adds to a variance. */
    public static double roundingVariance(double step) {
        return step * step / 12;
    }

    /** Values that were rounded to {@code step} cannot show less spread than the rounding hides. */
    public Moments flooredAt(double step) {
        return new Moments(n, mean, Math.max(variance, roundingVariance(step)));
    }

    public double sd() {
        return Math.sqrt(variance);
    }

    public double varianceOfMean() {
        return variance / n;
    }

    /** The sum of squared deviations from the mean. */
    public double squares() {
        return variance * (n - 1);
    }
}

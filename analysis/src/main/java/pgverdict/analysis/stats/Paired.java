package pgverdict.analysis.stats;

import java.util.stream.IntStream;
import pgverdict.analysis.result.Interval;
import pgverdict.analysis.result.TTest;

/** The paired t-test, on two or more pairs. */
public final class Paired implements RatioTest {
    private final Moments base;
    private final Moments other;
    private final Moments differences;
    private final double baseRounding;
    private final double otherRounding;

    /** The steps are the units of the sides' last printed digits. */
    public Paired(double[] baseValues, double baseStep, double[] otherValues, double otherStep) {
        base = Moments.of(baseValues);
        other = Moments.of(otherValues);
        differences = Moments.of(IntStream.range(0, baseValues.length)
                .mapToDouble(i -> otherValues[i] - baseValues[i])
                .toArray());
        baseRounding = Moments.roundingVariance(baseStep);
        otherRounding = Moments.roundingVariance(otherStep);
    }

    /** False when every pair differs by exactly the same amount, which leaves nothing to test against. */
    public boolean varies() {
        return Math.sqrt(variance()) > 1e-13 * Math.abs(base.mean());
    }

    @Override
    public TTest test() {
        int n = differences.n();
        double t = differences.mean() / Math.sqrt(variance() / n);
        return new TTest(t, n - 1, StudentT.p(t, n - 1));
    }

    /** A ratio is accepted if either the observed scatter or the rounding alone can account for it. */
    @Override
    public Interval interval(double alpha) {
        int n = differences.n();
        double critical = StudentT.critical(n - 1, alpha);
        double covariance = (base.variance() + other.variance() - differences.variance()) / 2;
        Interval observed = new Fieller(
                        base.mean(), base.varianceOfMean(), other.mean(), other.varianceOfMean(), covariance / n)
                .at(critical);
        Interval rounding = new Fieller(base.mean(), baseRounding / n, other.mean(), otherRounding / n, 0).at(critical);
        Double high = observed.high() == null || rounding.high() == null
                ? null
                : Double.valueOf(Math.max(observed.high(), rounding.high()));
        return new Interval(Math.min(observed.low(), rounding.low()), high);
    }

    @Override
    public double runsToDetect(double difference, double alpha) {
        return Power.runsToDetect(difference / Math.sqrt(variance()), 1, alpha);
    }

    private double variance() {
        return Math.max(differences.variance(), baseRounding + otherRounding);
    }
}

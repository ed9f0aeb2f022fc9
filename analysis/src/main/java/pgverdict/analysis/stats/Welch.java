package pgverdict.analysis.stats;

import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.stat.descriptive.StatisticalSummary;
import org.apache.commons.math3.stat.descriptive.StatisticalSummaryValues;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.result.Interval;
import pgverdict.analysis.result.TTest;

/** Welch's unequal-variances t-test. Each side needs two runs, and one side some variance. */
public record Welch(Moments base, Moments other) implements RatioTest {
    private static final double SCAN_STEP_RADIANS = 0.002;
    private static final double RIGHT_ANGLE = Math.PI / 2;

    /** Past this the tangent loses its digits, but only the baseline's variance counts, so Fieller is exact. */
    private static final double STEEP_ANGLE = RIGHT_ANGLE - 1e-6;

    @Override
    public TTest test() {
        double t = new org.apache.commons.math3.stat.inference.TTest().t(summary(other), summary(base));
        double df = df(base.varianceOfMean() / (base.varianceOfMean() + other.varianceOfMean()));
        return new TTest(t, df, StudentT.p(t, df));
    }

    /**
     * The degrees of freedom change with ρ, so there is no closed form, and with few runs the accepted ratios can
     * even have holes. Fieller's intervals at the fewest and the most degrees of freedom bracket each end, which is
     * then sought from the outside in.
     */
    @Override
    public Interval interval(double alpha) {
        if (base.variance() == 0 || other.variance() == 0) {
            return atDf((base.variance() == 0 ? other : base).n() - 1, alpha);
        }
        Interval outer = atDf(fewestDf(), alpha);
        Interval inner = atDf(base.n() + other.n() - 2, alpha);
        Interval baseAlone = atDf(base.n() - 1, alpha);
        double low = outermostAccepted(angle(outer.low()), angle(inner.low()), alpha);
        double high = outermostAccepted(angle(outer.high()), angle(inner.high()), alpha);
        return new Interval(
                low > STEEP_ANGLE ? baseAlone.low() : ratio(low),
                high > STEEP_ANGLE ? baseAlone.high() : Double.valueOf(ratio(high)));
    }

    @Override
    public double runsToDetect(double difference, double alpha) {
        double variance = base.variance() + other.variance();
        double share = base.variance() / variance;
        double dfPerRun = 1 / (share * share + (1 - share) * (1 - share));
        return Power.runsToDetect(difference / Math.sqrt(variance), dfPerRun, alpha);
    }

    int fewestDf() {
        return Math.min(base.n(), other.n()) - 1;
    }

    Interval atDf(int df, double alpha) {
        return new Fieller(base.mean(), base.varianceOfMean(), other.mean(), other.varianceOfMean(), 0)
                .at(StudentT.critical(df, alpha));
    }

    private double df(double baseShareOfVariance) {
        double otherShare = 1 - baseShareOfVariance;
        return 1
                / (baseShareOfVariance * baseShareOfVariance / (base.n() - 1)
                        + otherShare * otherShare / (other.n() - 1));
    }

    // As an angle, the ratios from 0 to infinity are a finite range on which t is a plain sine wave.
    private double angle(@Nullable Double ratio) {
        return ratio == null
                ? RIGHT_ANGLE
                : Math.atan(ratio * Math.sqrt(base.varianceOfMean() / other.varianceOfMean()));
    }

    private double ratio(double angle) {
        return Math.tan(angle) * Math.sqrt(other.varianceOfMean() / base.varianceOfMean());
    }

    private double pAt(double angle) {
        double sine = Math.sin(angle);
        double t = Math.cos(angle) * other.mean() / Math.sqrt(other.varianceOfMean())
                - sine * base.mean() / Math.sqrt(base.varianceOfMean());
        return StudentT.p(t, df(sine * sine));
    }

    private double outermostAccepted(double outer, double inner, double alpha) {
        UnivariateFunction slack = angle -> Math.log(Math.max(pAt(angle), Double.MIN_NORMAL) / alpha);
        if (Math.abs(inner - outer) < 1e-13 * outer || slack.value(outer) >= 0) {
            return outer;
        }
        int steps = (int) Math.ceil(Math.abs(inner - outer) / SCAN_STEP_RADIANS);
        double rejected = outer;
        for (int step = 1; step <= steps; step++) {
            double angle = outer + (inner - outer) * step / steps;
            if (slack.value(angle) >= 0) {
                return new BrentSolver(1e-13, 1e-16, 1e-12)
                        .solve(1000, slack, Math.min(rejected, angle), Math.max(rejected, angle));
            }
            rejected = angle;
        }
        return inner;
    }

    private static StatisticalSummary summary(Moments side) {
        return new StatisticalSummaryValues(side.mean(), side.variance(), side.n(), Double.NaN, Double.NaN, Double.NaN);
    }
}

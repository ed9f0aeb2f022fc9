package pgverdict.analysis.stats;

import pgverdict.analysis.result.Interval;
import pgverdict.analysis.result.TTest;

/**
 * Welch's t with df = smaller n − 1. When the small side's few runs happen to agree, plain Welch borrows the large
 * side's degrees of freedom and finds effects that are not there.
 */
public record ConservativeWelch(Welch plain) implements RatioTest {
    @Override
    public TTest test() {
        double t = plain.test().t();
        return new TTest(t, plain.fewestDf(), StudentT.p(t, plain.fewestDf()));
    }

    @Override
    public Interval interval(double alpha) {
        return plain.atDf(plain.fewestDf(), alpha);
    }

    @Override
    public double runsToDetect(double difference, double alpha) {
        return plain.runsToDetect(difference, alpha);
    }
}

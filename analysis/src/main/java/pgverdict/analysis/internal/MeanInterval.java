package pgverdict.analysis.internal;

import java.util.Optional;
import pgverdict.analysis.result.Sample;
import pgverdict.analysis.stats.StudentT;

/** The t-interval of one group's mean, for charts of absolute values. Verdicts come from ratios, and never from it. */
public record MeanInterval(double low, double high) {
    /** Empty for a single run, and for a mean that was published without its spread. */
    public static Optional<MeanInterval> of(Sample sample, double alpha) {
        Double sd = sample.sd();
        if (sd == null || sample.n() < 2) {
            return Optional.empty();
        }
        double half = StudentT.critical(sample.n() - 1, alpha) * sd / Math.sqrt(sample.n());
        return Optional.of(new MeanInterval(sample.mean() - half, sample.mean() + half));
    }
}

package pgverdict.analysis.findings;

import java.util.Arrays;
import java.util.Optional;
import pgverdict.analysis.compare.Samples;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.stats.Moments;

/** A group's values as logarithms, in its runs' order: benchmark noise is a share of the value, not an amount. */
final class LogValues {
    /** A run that did nothing at all is taken as this share of the mean, so that it has a logarithm. */
    private static final double NOTHING = 1e-6;

    private final double[] logs;
    private final double roundingVariance;

    private LogValues(double[] logs, double roundingVariance) {
        this.logs = logs;
        this.roundingVariance = roundingVariance;
    }

    /** Empty for fewer than {@code fewestRuns}, for published means, and for counts that reach zero. */
    static Optional<LogValues> of(Group group, int fewestRuns) {
        double mean = group.sample().mean();
        if (group.runs().size() < fewestRuns || mean <= 0 || !Samples.areRuns(group)) {
            return Optional.empty();
        }
        double[] values = group.values();
        if (!group.metric().measuresSpeed() && Arrays.stream(values).anyMatch(value -> value <= 0)) {
            return Optional.empty();
        }
        double[] logs = Arrays.stream(values)
                .map(value -> Math.log(Math.max(value, mean * NOTHING)))
                .toArray();
        return Optional.of(new LogValues(logs, Moments.roundingVariance(Samples.step(group) / mean)));
    }

    int size() {
        return logs.length;
    }

    double get(int index) {
        return logs[index];
    }

    double[] toArray() {
        return logs.clone();
    }

    /** No variance is believed below what the printed digits can show. */
    double floored(double variance) {
        return Math.max(Math.max(variance, roundingVariance), 1e-24);
    }
}

package pgverdict.analysis.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.result.Cell;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Sample;
import pgverdict.analysis.stats.Moments;

/** From runs, or published summaries of runs, to a group and its sample. */
public final class Samples {
    private Samples() {}

    /** Every run must have the metric. */
    public static Group group(Cell cell, String variant, Metric metric, List<Run> runs) {
        Optional<List<Run>> inTime = RunOrder.inTime(runs);
        return new Group(
                cell,
                variant,
                metric,
                inTime.orElse(runs),
                inTime.isPresent(),
                sample(measurements(runs, metric)),
                List.of());
    }

    /** The finest step printed: a spreadsheet drops trailing zeros, so 7.5 beside 7.52 is known to 0.01. */
    public static double step(Group group) {
        return measurements(group.runs(), group.metric()).stream()
                .mapToDouble(Measurement::step)
                .min()
                .orElse(0);
    }

    /** Whether each of its values is one run's own, and none a published mean. */
    public static boolean areRuns(Group group) {
        return measurements(group.runs(), group.metric()).stream().allMatch(one -> one.summary() == null);
    }

    static Sample of(Moments moments) {
        return new Sample(moments.n(), moments.mean(), moments.n() > 1 ? Double.valueOf(moments.sd()) : null);
    }

    /** Empty when the sample cannot be tested. */
    static Optional<Moments> moments(Sample sample) {
        Double sd = sample.sd();
        return sample.n() < 2 || sd == null
                ? Optional.empty()
                : Optional.of(new Moments(sample.n(), sample.mean(), sd * sd));
    }

    private static List<Measurement> measurements(List<Run> runs, Metric metric) {
        List<Measurement> measurements = new ArrayList<>(runs.size());
        for (Run run : runs) {
            measurements.add(Objects.requireNonNull(run.metrics().get(metric.name())));
        }
        return measurements;
    }

    private static Sample sample(List<Measurement> measurements) {
        if (measurements.stream().anyMatch(one -> one.summary() != null)) {
            List<Sample> parts = measurements.stream().map(Samples::published).toList();
            if (parts.size() == 1) {
                return parts.get(0);
            }
            if (parts.stream().allMatch(part -> (part.n() > 1) == (part.sd() != null))) {
                return of(Moments.pooled(parts.stream()
                        .map(part -> moments(part).orElse(Moments.of(part.mean())))
                        .toList()));
            }
        }
        // Means that lack a count or a spread still vary among themselves, so each counts as one value.
        return of(
                Moments.of(measurements.stream().mapToDouble(Measurement::value).toArray()));
    }

    private static Sample published(Measurement measurement) {
        Measurement.Summary summary = measurement.summary();
        return summary == null
                ? new Sample(1, measurement.value(), null)
                : new Sample(
                        Math.max(1, Objects.requireNonNullElse(summary.n(), 1)), measurement.value(), summary.sd());
    }
}

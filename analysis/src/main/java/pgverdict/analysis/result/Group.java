package pgverdict.analysis.result;

import java.util.List;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.model.Run;

/**
 * One variant's runs in one cell, for one metric.
 *
 * @param runs the compared runs, each with the metric; in time order if {@code ordered}
 */
public record Group(
        Cell cell,
        String variant,
        Metric metric,
        List<Run> runs,
        boolean ordered,
        Sample sample,
        List<Finding> findings) {
    public Group {
        runs = List.copyOf(runs);
        findings = List.copyOf(findings);
    }

    public double[] values() {
        return runs.stream()
                .mapToDouble(run -> run.value(metric.name()).orElseThrow())
                .toArray();
    }

    public List<String> runIds() {
        return runs.stream().map(Run::id).toList();
    }

    public boolean suspicious() {
        return findings.stream().anyMatch(Finding::suspicious);
    }

    public Group withFindings(List<Finding> found) {
        return new Group(cell, variant, metric, runs, ordered, sample, found);
    }
}

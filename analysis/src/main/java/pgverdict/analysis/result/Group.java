package pgverdict.analysis.result;

import java.util.Arrays;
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
        double[] values = new double[runs.size()];
        Arrays.setAll(values, at -> runs.get(at).value(metric.name()).orElseThrow());
        return values;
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

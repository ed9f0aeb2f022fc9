package pgverdict.analysis.findings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pgverdict.analysis.findings.series.SeriesFindings;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.TimeSeries;
import pgverdict.analysis.prepare.Trim;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Group;

/** {@code warm-up}, {@code level-shift} and {@code stall}: what each run's time series shows. */
final class UnsteadyRun implements GroupDetector {
    private final double trimSeconds;

    // Several metrics share each run.
    private final Map<String, List<Finding>> byRun = new HashMap<>();

    UnsteadyRun(double trimSeconds) {
        this.trimSeconds = trimSeconds;
    }

    @Override
    public List<Finding> inspect(Group group, Surroundings around) {
        List<Finding> found = new ArrayList<>();
        for (Run run : group.runs()) {
            TimeSeries series = run.series();
            if (series != null && group.metric().measuresSpeed()) {
                found.addAll(byRun.computeIfAbsent(
                        run.id(), id -> SeriesFindings.of(id, series, Trim.firstKept(series, trimSeconds))));
            }
        }
        return found;
    }
}

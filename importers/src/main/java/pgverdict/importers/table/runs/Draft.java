package pgverdict.importers.table.runs;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.RunBuilder;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.Status;

/** A run of a table, which other tables may still add to or replace. */
final class Draft {
    final Map<String, String> labels;
    final Map<String, Measurement> metrics = new LinkedHashMap<>();
    final Map<String, String> details = new LinkedHashMap<>();
    final Set<Source> sources = new LinkedHashSet<>();
    final Status status;
    String id = "";
    private @Nullable Draft mergedInto;

    Draft(Source source, Map<String, String> labels, Status status) {
        this.labels = labels;
        this.status = status;
        sources.add(source);
    }

    Source source() {
        return sources.iterator().next();
    }

    /** The run that it has become part of, or itself. */
    Draft current() {
        return mergedInto == null ? this : mergedInto.current();
    }

    boolean isLive() {
        return mergedInto == null && !metrics.isEmpty();
    }

    /** Takes in another account of the same run. The more precise value wins, and WAL in bytes beats WAL in no unit. */
    void absorb(Draft other) {
        other.metrics.forEach((name, value) ->
                metrics.merge(name, value, (a, b) -> b.step() < a.step() && a.summary() == null ? b : a));
        if (Agreement.walFactor(metrics.get(Metrics.WAL), metrics.get(Metrics.WAL_BYTES)) > 0) {
            metrics.remove(Metrics.WAL);
        }
        other.details.forEach(details::putIfAbsent);
        sources.addAll(other.sources);
        other.mergedInto = this;
    }

    Run build() {
        RunBuilder run = Run.builder(id, source()).status(status).labels(labels).metrics(metrics);
        sources.forEach(run::source);
        details.forEach(run::detail);
        return run.build();
    }
}

package pgverdict.importers.benchbase;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.NaturalOrder;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.RunBuilder;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.Status;
import pgverdict.importers.console.Numbers;
import pgverdict.importers.console.PrintedRuns;
import pgverdict.importers.console.Section;

/** What a summary or the console says about one run. */
final class Totals {
    /** Below this share of the configured rate, the database was the limit. */
    private static final double AT_THE_LIMIT = 0.95;

    /** TPC-C rolls back about 1% of its requests on purpose. */
    private static final double USUAL_GOODPUT = 0.95;

    final Map<String, String> labels = new LinkedHashMap<>();
    final Map<String, Measurement> metrics = new LinkedHashMap<>();
    final Map<String, String> details = new LinkedHashMap<>();
    final Map<String, String> setUp = new LinkedHashMap<>();
    final List<String> above = new ArrayList<>();
    Source source;
    String prefix = "";

    /** The name that the run's files share, if the console gave it. */
    String stem = "";

    String state = "";
    double goodput = Double.NaN;
    boolean warmedUp;

    Totals(Source source) {
        this.source = source;
    }

    boolean hasResult() {
        return metrics.containsKey(Metrics.TPS);
    }

    /** NaN if unknown. */
    double value(String metric) {
        Measurement measurement = metrics.get(metric);
        return measurement == null ? Double.NaN : measurement.value();
    }

    /** NaN if unknown. */
    double elapsed() {
        return NaturalOrder.number(details.get(Details.ELAPSED_S)).orElse(Double.NaN);
    }

    void label(String name, String number) {
        BigDecimal value = Numbers.at(number.strip(), 0);
        if (value != null && value.signum() > 0) {
            labels.put(name, Numbers.plain(value));
        }
    }

    void fact(String name, String value) {
        details.put(name, value);
        setUp.put(name, value);
    }

    /** Fills the gaps from a less authoritative account of the same run. */
    void addMissing(Totals other) {
        other.labels.forEach(labels::putIfAbsent);
        other.metrics.forEach(metrics::putIfAbsent);
        other.details.forEach(details::putIfAbsent);
        warmedUp |= other.warmedUp;
        state = state.isEmpty() ? other.state : state;
        goodput = Double.isNaN(goodput) ? other.goodput : goodput;
    }

    RunBuilder toRun() {
        RunBuilder run = PrintedRuns.runAt(source).detail(Details.TOOL, "benchbase");
        metrics.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Metrics.ORDER))
                .forEach(metric -> run.metric(metric.getKey(), metric.getValue()));
        Stream.of(Labels.WORKLOAD, Labels.SCALE, Labels.CLIENTS, Labels.RATE)
                .forEach(name -> Optional.ofNullable(labels.get(name)).ifPresent(value -> run.label(name, value)));
        details.forEach(run::detail);
        double tps = value(Metrics.TPS);
        if (tps >= AT_THE_LIMIT * NaturalOrder.number(labels.get(Labels.RATE)).orElse(Double.NaN)) {
            run.detail(Details.RATE_LIMITED, "true");
        }
        // Goodput counts the warm-up's successes, but not its time.
        if (!warmedUp && goodput <= tps) {
            run.detail("goodput", Numbers.plain(goodput));
        }
        if (goodput < USUAL_GOODPUT * tps && value(Metrics.TRANSACTIONS) > 0) {
            run.detail(Details.FAILED, Long.toString(Math.round(value(Metrics.TRANSACTIONS) * (1 - goodput / tps))));
        }
        if (state.equals("ERROR")) {
            run.status(Status.ABORTED).detail(Details.ABORT_REASON, "BenchBase ended in the state ERROR");
        }
        return run;
    }

    Section section(Run run) {
        double tps = value(Metrics.TPS);
        return new Section(run, above, prefix, setUp, tps > 0 && tps != Math.rint(tps) ? Double.toString(tps) : "");
    }
}

package pgverdict.importers.hammerdb;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.RunBuilder;
import pgverdict.analysis.model.Script;
import pgverdict.analysis.model.Source;

/** The response times of one run's stored procedures. */
final class Profile {
    private static final String NEW_ORDER = "NEWORD";
    private static final Map<String, String> METRICS = Map.of(
            "calls",
            Metrics.TRANSACTIONS,
            "avg",
            Metrics.LATENCY_AVG_MS,
            "p50",
            Metrics.LATENCY_P50_MS,
            "p95",
            Metrics.LATENCY_P95_MS,
            "p99",
            Metrics.LATENCY_P99_MS);

    final Source source;

    /** 0 if not stated. */
    int users;

    private final Map<String, Map<String, Double>> overall = new TreeMap<>();
    private final Map<String, List<Map<String, Double>>> byUser = new TreeMap<>();
    private Map<String, Double> current = new TreeMap<>();

    Profile(Source source) {
        this.source = source;
    }

    boolean isComplete() {
        return !overall.isEmpty();
    }

    boolean hasOverall(String procedure) {
        return overall.containsKey(procedure);
    }

    void startProcedure(String name, boolean ofOneUser) {
        current = new TreeMap<>();
        if (ofOneUser) {
            byUser.computeIfAbsent(name, key -> new ArrayList<>()).add(current);
        } else {
            overall.put(name, current);
        }
    }

    /** Takes a field by HammerDB's name for it: {@code P95} or {@code p95_ms}. */
    void put(String field, double value) {
        String metric = METRICS.get(field.toLowerCase(Locale.ROOT).replace("_ms", ""));
        if (metric != null && Double.isFinite(value)) {
            current.put(metric, value);
        }
    }

    List<Script> scripts() {
        Map<String, Map<String, Double>> procedures = new TreeMap<>(overall);
        if (overall.isEmpty()) {
            byUser.forEach((name, users) -> procedures.put(name, combined(users)));
        }
        return procedures.entrySet().stream()
                .filter(procedure -> !procedure.getValue().isEmpty())
                .map(procedure -> new Script(procedure.getKey(), procedure.getValue(), List.of()))
                .toList();
    }

    /** New orders are what NOPM counts, so their latency is the run's. */
    void addTo(RunBuilder run) {
        List<Script> scripts = scripts();
        run.scripts(scripts);
        scripts.stream()
                .filter(script -> script.name().equals(NEW_ORDER))
                .forEach(script -> script.metrics().forEach((name, value) -> {
                    if (name.startsWith("latency_")) {
                        run.metric(name.replace("latency_", "latency_neword_"), Measurement.rounded(value, 0.001));
                    }
                }));
    }

    /** Counts and means add up over users; percentiles do not. */
    private static Map<String, Double> combined(List<Map<String, Double>> users) {
        if (users.size() == 1) {
            return users.get(0);
        }
        double calls = 0;
        double total = 0;
        for (Map<String, Double> user : users) {
            Double mean = user.get(Metrics.LATENCY_AVG_MS);
            if (mean != null) {
                calls += user.getOrDefault(Metrics.TRANSACTIONS, 0.0);
                total += user.getOrDefault(Metrics.TRANSACTIONS, 0.0) * mean;
            }
        }
        return calls == 0
                ? Map.of()
                : new TreeMap<>(Map.of(Metrics.TRANSACTIONS, calls, Metrics.LATENCY_AVG_MS, total / calls));
    }
}

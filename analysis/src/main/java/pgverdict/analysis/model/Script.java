package pgverdict.analysis.model;

import java.util.List;
import java.util.Map;

/**
 * One script's, or one transaction type's, share of a run.
 *
 * @param metrics by the same names as a run's
 */
public record Script(String name, Map<String, Double> metrics, List<Statement> statements) {
    public record Statement(String text, double latencyMs, long failures, long retries) {}

    public Script {
        metrics = OrderedMaps.copyOf(metrics);
        statements = List.copyOf(statements);
    }
}

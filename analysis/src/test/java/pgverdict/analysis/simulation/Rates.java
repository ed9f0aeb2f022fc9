package pgverdict.analysis.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Counts how often things happen in seeded trials. {@code -Dsimulation.scale=50} runs fifty times the trials and
 * prints the rows of the tables in docs/methods.md and docs/findings.md.
 */
final class Rates {
    private static final int SCALE = Integer.getInteger("simulation.scale", 1);

    private final int trials;
    private final Map<String, Integer> counts = new LinkedHashMap<>();

    Rates(int quickTrials) {
        trials = quickTrials * SCALE;
    }

    int trials() {
        return trials;
    }

    void count(String event, boolean happened) {
        counts.merge(event, happened ? 1 : 0, Integer::sum);
    }

    void assertAtMost(String event, double limit) {
        assertThat(rate(event)).as(event).isLessThanOrEqualTo(limit + error(limit));
    }

    void assertAtLeast(String event, double limit) {
        assertThat(rate(event)).as(event).isGreaterThanOrEqualTo(limit - error(limit));
    }

    void print(String conditions) {
        if (SCALE > 1) {
            System.out.println(counts.keySet().stream()
                    .map(event -> String.format(Locale.ROOT, "%.1f%%", 100 * rate(event)))
                    .collect(Collectors.joining(" | ", "| " + conditions + " | ", " |")));
        }
    }

    private double rate(String event) {
        return (double) counts.get(event) / trials;
    }

    /** Three standard errors, since dozens of rates are checked. */
    private double error(double rate) {
        return 3 * Math.sqrt(rate * (1 - rate) / trials);
    }
}

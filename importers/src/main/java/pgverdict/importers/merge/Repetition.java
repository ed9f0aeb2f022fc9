package pgverdict.importers.merge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Run;

/**
 * A table's row that says again what the tools wrote.
 *
 * @param runs the one run that it repeats, or the repeats that it averages
 */
record Repetition(Run row, List<Run> runs) {
    /** With this many steps in a value, that is six digits, equal values are no chance. */
    private static final double STEPS_BEYOND_CHANCE = 1e5;

    /** The repetitions among the rows of one file. */
    static List<Repetition> find(List<Run> rows, RawRuns raw) {
        List<Run> plain = rows.stream().filter(row -> !isSummary(row)).toList();
        int possible = Math.min(plain.size(), raw.size());
        List<Repetition> exact = believable(match(plain, raw::withValueOf), possible);
        List<Repetition> overall = exact.size() < possible ? match(plain, raw::withOverallRateOf) : List.of();
        List<Repetition> ofRuns = overall.size() > exact.size() && areTheRule(overall, possible) ? overall : exact;
        List<Repetition> ofMeans = believable(match(rows, raw::withAverageOf), Math.min(rows.size(), raw.groups()));

        // A mean can equal one of its runs by chance, so whichever explains more of the file goes first.
        List<Repetition> found = new ArrayList<>();
        Set<String> explained = new HashSet<>();
        for (List<Repetition> some :
                ofMeans.size() > ofRuns.size() ? List.of(ofMeans, ofRuns) : List.of(ofRuns, ofMeans)) {
            some.stream().filter(one -> explained.add(one.row().id())).forEach(found::add);
        }
        for (Run row : rows) {
            List<Run> named = explained.contains(row.id()) || isSummary(row) ? List.of() : raw.withLabelsOf(row);
            if (named.size() == 1 && !row.labels().isEmpty() && addsOnlyNewMetrics(row, named.get(0))) {
                found.add(new Repetition(row, named));
            }
        }
        return found;
    }

    private static boolean addsOnlyNewMetrics(Run row, Run run) {
        return Collections.disjoint(row.metrics().keySet(), run.metrics().keySet())
                && row.metrics().keySet().stream().anyMatch(Metrics::isKnown);
    }

    private static List<Repetition> match(List<Run> rows, BiFunction<Run, String, List<List<Run>>> candidates) {
        Set<String> used = new HashSet<>();
        List<Repetition> found = new ArrayList<>();
        for (Run row : rows) {
            keyMetric(row)
                    .flatMap(metric -> candidates.apply(row, metric).stream()
                            .filter(runs -> used.add(metric + " " + runs.get(0).id()))
                            .findFirst())
                    .ifPresent(runs -> found.add(new Repetition(row, runs)));
        }
        return found;
    }

    /** Short values count only if matches are the rule in their table. */
    private static List<Repetition> believable(List<Repetition> found, int possible) {
        return areTheRule(found, possible)
                ? found
                : found.stream().filter(one -> isBeyondChance(one.row())).toList();
    }

    /** A match that mixes up the table's variants is no evidence. */
    private static boolean areTheRule(List<Repetition> found, int possible) {
        Map<String, String> variants = new HashMap<>();
        long consistent = found.stream()
                .filter(one -> {
                    String raw = one.runs().get(0).labels().getOrDefault(Labels.VARIANT, "");
                    String own = one.row().labels().get(Labels.VARIANT);
                    return own == null
                            || variants.computeIfAbsent(own, first -> raw).equals(raw);
                })
                .count();
        return consistent * 2 > possible;
    }

    private static boolean isBeyondChance(Run row) {
        return keyMetric(row)
                .map(row.metrics()::get)
                .filter(printed ->
                        Math.abs(printed.value()) >= printed.step() * STEPS_BEYOND_CHANCE && printed.step() < 1)
                .isPresent();
    }

    private static Optional<String> keyMetric(Run row) {
        return row.metrics().keySet().stream()
                .filter(metric -> Metrics.named(metric).measuresSpeed())
                .min(Metrics.ORDER);
    }

    private static boolean isSummary(Run row) {
        return row.metrics().values().stream().map(Measurement::summary).anyMatch(summary -> summary != null);
    }
}

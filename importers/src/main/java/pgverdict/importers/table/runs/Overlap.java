package pgverdict.importers.table.runs;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;

/** What two tables say about the same set-ups: the same runs, other metrics of them, their summary, or other runs. */
final class Overlap {
    private record Summary(Draft draft, String metric) {}

    private final Map<Draft, Draft> repeated = new LinkedHashMap<>();
    private final Map<Draft, Draft> completed = new LinkedHashMap<>();
    private final List<Summary> summaries = new ArrayList<>();
    private int conflicts;
    private boolean precise;

    Overlap(ReadTable earlier, ReadTable later) {
        Map<Map<String, String>, List<Draft>> known = earlier.bySetUp();
        later.bySetUp().forEach((setUp, drafts) -> {
            List<Draft> others = known.getOrDefault(setUp, List.of());
            Set<Draft> shared = new HashSet<>(others);
            List<Draft> fresh =
                    drafts.stream().filter(draft -> !shared.contains(draft)).toList();
            if (!others.isEmpty() && fresh.size() == drafts.size()) {
                compare(others, fresh);
            }
        });
    }

    /** Whether they give different values for the same thing, or agree in so little that it may be chance. */
    boolean conflicts() {
        return conflicts > 0 || (agreements() == 1 && !precise);
    }

    int contradictions() {
        return conflicts;
    }

    int agreements() {
        return repeated.size() + summaries.size();
    }

    /** Makes one run of each pair, and drops the summaries of runs that are there. */
    void merge() {
        repeated.forEach((later, earlier) -> earlier.absorb(later));
        completed.forEach((later, earlier) -> earlier.absorb(later));
        summaries.forEach(summary -> summary.draft().metrics.remove(summary.metric()));
    }

    private void compare(List<Draft> earlier, List<Draft> later) {
        Set<String> shared = metrics(earlier);
        shared.retainAll(metrics(later));
        if (shared.isEmpty()) {
            for (int i = 0; i < later.size() && earlier.size() == later.size(); i++) {
                if (sameRun(earlier.get(i), later.get(i))) {
                    completed.put(later.get(i), earlier.get(i));
                }
            }
            return;
        }
        if (sumsUp(earlier, later, shared) || sumsUp(later, earlier, shared)) {
            return;
        }
        List<Draft> free = new ArrayList<>(earlier);
        int unmatched = 0;
        for (int i = 0; i < later.size() && unmatched < 20; i++) {
            Draft draft = later.get(i);
            Draft twin = free.stream()
                    .filter(other -> sameRun(other, draft) && agree(other, draft))
                    .findFirst()
                    .orElse(null);
            if (twin != null) {
                free.remove(twin);
                repeated.put(draft, twin);
            } else {
                unmatched++;
                conflicts += free.stream().anyMatch(other -> sameRun(other, draft)) ? 1 : 0;
            }
        }
    }

    /** WAL in bytes and WAL in no unit count as one metric here. */
    private static Set<String> metrics(List<Draft> drafts) {
        return drafts.stream()
                .flatMap(draft -> draft.metrics.keySet().stream())
                .map(name -> name.equals(Metrics.WAL_BYTES) ? Metrics.WAL : name)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private boolean sumsUp(List<Draft> one, List<Draft> runs, Set<String> shared) {
        if (one.size() != 1 || runs.size() < 2 || one.get(0).labels.containsKey(Labels.RUN)) {
            return false;
        }
        List<Summary> found = new ArrayList<>();
        for (Map.Entry<String, Measurement> metric : one.get(0).metrics.entrySet()) {
            List<Measurement> values = runs.stream()
                    .filter(run -> run.status == one.get(0).status)
                    .map(run -> run.metrics.get(metric.getKey()))
                    .filter(Objects::nonNull)
                    .toList();
            if (Agreement.sumsUp(metric.getValue(), values)) {
                found.add(new Summary(one.get(0), metric.getKey()));
                precise |= isPrecise(metric.getValue()) || metric.getValue().summary() != null;
            }
        }
        boolean all = found.size() >= shared.size();
        summaries.addAll(all ? found : List.of());
        return all;
    }

    private static boolean sameRun(Draft a, Draft b) {
        return a.status == b.status
                && List.of(Labels.RUN, Labels.BLOCK).stream()
                        .allMatch(name -> !a.labels.containsKey(name)
                                || !b.labels.containsKey(name)
                                || Objects.equals(a.labels.get(name), b.labels.get(name)));
    }

    private boolean agree(Draft a, Draft b) {
        int shared = 0;
        boolean exact = false;
        for (Map.Entry<String, Measurement> metric : a.metrics.entrySet()) {
            Measurement other = b.metrics.get(metric.getKey());
            if (other != null && !Agreement.same(metric.getValue(), other)) {
                return false;
            }
            shared += other == null ? 0 : 1;
            exact |= other != null && isPrecise(other) && isPrecise(metric.getValue());
        }
        shared += Agreement.walFactor(a.metrics.get(Metrics.WAL), b.metrics.get(Metrics.WAL_BYTES)) > 0 ? 1 : 0;
        shared += Agreement.walFactor(b.metrics.get(Metrics.WAL), a.metrics.get(Metrics.WAL_BYTES)) > 0 ? 1 : 0;
        precise |= exact || shared > 1;
        return shared > 0;
    }

    /** Two runs do not agree in six digits by chance. */
    private static boolean isPrecise(Measurement value) {
        return Math.abs(value.value()) >= 1e5 * value.step();
    }
}

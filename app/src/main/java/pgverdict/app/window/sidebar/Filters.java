package pgverdict.app.window.sidebar;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.result.Result;

/** Turns ticks into the filters of {@link Choices}, and back. */
final class Filters {
    private Filters() {}

    /** The labels that split cells, and could be narrowed. A label that is filtered is always among them. */
    static List<String> labels(Result result) {
        return result.labelValues().entrySet().stream()
                .filter(label -> !label.getKey().equals(result.by()))
                .filter(label -> result.choices().filters().containsKey(label.getKey())
                        || (label.getValue().size() > 1 && !label.getKey().equals(Labels.RUN)))
                .map(Map.Entry::getKey)
                .toList();
    }

    static List<String> values(Result result, String label) {
        return result.labelValues().getOrDefault(label, List.of());
    }

    static List<String> kept(Choices choices, String label, List<String> all) {
        List<String> filter = choices.filters().getOrDefault(label, all);
        return all.stream().filter(filter::contains).toList();
    }

    /** Keeping every value, or none, is no filter: runs that are added later then count too. */
    static Map<String, List<String>> keeping(Choices choices, String label, List<String> all, Collection<String> kept) {
        Map<String, List<String>> filters = new LinkedHashMap<>(choices.filters());
        if (kept.isEmpty() || kept.containsAll(all)) {
            filters.remove(label);
        } else {
            filters.put(label, all.stream().filter(kept::contains).toList());
        }
        return filters;
    }

    /** With no filter yet, a click keeps that value alone; after that, clicks add and take away. */
    static List<String> clicked(Choices choices, String label, List<String> all, String value) {
        if (!choices.filters().containsKey(label)) {
            return List.of(value);
        }
        List<String> kept = new ArrayList<>(kept(choices, label, all));
        if (!kept.remove(value)) {
            kept.add(value);
        }
        return kept;
    }
}

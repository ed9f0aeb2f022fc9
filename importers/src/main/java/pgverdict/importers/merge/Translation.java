package pgverdict.importers.merge;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Run;

/** How a table's labels read in the raw runs' terms, so that a row whose own output is missing joins the right cell. */
final class Translation {
    private final Map<Map<String, String>, Optional<Map<String, String>>> cells = new HashMap<>();
    private final Map<String, Optional<String>> variants = new HashMap<>();

    void learn(Run row, Run raw) {
        cells.merge(cellOf(row), Optional.of(cellOf(raw)), Translation::ifAgreed);
        String variant = row.labels().get(Labels.VARIANT);
        if (variant != null) {
            variants.merge(variant, Optional.ofNullable(raw.labels().get(Labels.VARIANT)), Translation::ifAgreed);
        }
    }

    Run apply(Run row) {
        Map<String, String> labels = new LinkedHashMap<>(row.labels());
        cells.getOrDefault(cellOf(row), Optional.empty()).ifPresent(cell -> {
            labels.keySet().removeAll(cellOf(row).keySet());
            labels.putAll(cell);
        });
        labels.computeIfPresent(
                Labels.VARIANT,
                (label, own) -> variants.getOrDefault(own, Optional.empty()).orElse(own));
        return row.toBuilder().labels(labels).build();
    }

    private static Map<String, String> cellOf(Run run) {
        Map<String, String> labels = RawRuns.setUpOf(run);
        labels.remove(Labels.VARIANT);
        return labels;
    }

    private static <T> Optional<T> ifAgreed(Optional<T> one, Optional<T> other) {
        return one.equals(other) ? one : Optional.empty();
    }
}

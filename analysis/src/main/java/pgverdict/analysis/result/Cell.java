package pgverdict.analysis.result;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.OrderedMaps;

/** The labels that a set of runs share, apart from the compared one, {@code run} and {@code block}. */
public record Cell(Map<String, String> labels) {
    public Cell {
        labels = OrderedMaps.copyOf(labels);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && labels.equals(cell.labels);
    }

    // A map's own hash adds up its entries', which sends a whole grid of small numbers to a few buckets.
    @Override
    public int hashCode() {
        int hash = 0;
        for (Map.Entry<String, String> label : labels.entrySet()) {
            int spread = label.hashCode() * 0x9E3779B9;
            hash += (spread ^ (spread >>> 16)) * spread;
        }
        return hash;
    }

    /** Empty where the cell's runs lack the label. */
    public String value(String label) {
        return labels.getOrDefault(label, "");
    }

    /** "pgbench, scale 1000, 32 clients", from the given labels alone; empty if it has none of them. */
    public String describe(List<String> shownLabels) {
        return shownLabels.stream()
                .filter(labels::containsKey)
                .map(label -> describe(label, value(label)))
                .collect(Collectors.joining(", "));
    }

    public static String describe(String label, String value) {
        return switch (label) {
            case Labels.WORKLOAD, Labels.VARIANT -> value;
            case Labels.CLIENTS -> value + (value.equals("1") ? " client" : " clients");
            default -> label + " " + value;
        };
    }
}

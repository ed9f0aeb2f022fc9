package pgverdict.analysis.result;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.OrderedMaps;

/** The labels that a set of runs share, apart from the compared one, {@code run} and {@code block}. */
public record Cell(Map<String, String> labels) {
    public Cell {
        labels = OrderedMaps.copyOf(labels);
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

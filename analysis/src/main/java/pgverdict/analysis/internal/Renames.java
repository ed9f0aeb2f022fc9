package pgverdict.analysis.internal;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.ChoicesBuilder;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Run;

/**
 * Both kinds of rename in {@link Choices} as one: those that name their label, and those that follow the compared one.
 *
 * @param byLabel for each label, its values as they were read, to their new names
 */
public record Renames(Map<String, Map<String, String>> byLabel) {
    public static Renames of(Choices choices) {
        Map<String, Map<String, String>> all = new LinkedHashMap<>(choices.labelRenames());
        if (!choices.renames().isEmpty()) {
            for (String label : impliedLabels(choices)) {
                Map<String, String> names = new LinkedHashMap<>(all.getOrDefault(label, Map.of()));
                names.putAll(choices.renames());
                all.put(label, names);
            }
        }
        return new Renames(all);
    }

    /** The labels that {@link Choices#renames} hold for. */
    public static List<String> impliedLabels(Choices choices) {
        return Stream.of(Labels.VARIANT, Objects.requireNonNullElse(choices.by(), Labels.VARIANT))
                .distinct()
                .toList();
    }

    /** Compares another label, and leaves each rename with the label that it was made for. */
    public static ChoicesBuilder comparing(@Nullable String by, Choices choices, Dataset dataset) {
        return of(choices).storeIn(choices.toBuilder().by(by).build(), dataset);
    }

    public Map<String, String> within(String label) {
        return byLabel.getOrDefault(label, Map.of());
    }

    public Run apply(Run run) {
        if (byLabel.isEmpty()) {
            return run;
        }
        Map<String, String> labels = new LinkedHashMap<>(run.labels());
        labels.replaceAll((label, value) -> within(label).getOrDefault(value, value));
        return run.withLabels(labels);
    }

    /** Gives a new name to every value of the label that is now shown as {@code from}. */
    public Renames with(String label, String from, String to, Dataset dataset) {
        Map<String, String> names = new LinkedHashMap<>(within(label));
        valuesOf(label, dataset).stream()
                .filter(old -> within(label).getOrDefault(old, old).equals(from))
                .forEach(old -> names.put(old, to));
        names.entrySet().removeIf(rename -> rename.getKey().equals(rename.getValue()));
        Map<String, Map<String, String>> all = new LinkedHashMap<>(byLabel);
        all.put(label, names);
        return new Renames(all);
    }

    /**
     * Replaces the choices' renames by those of these that fit the data. A variant's is stored with no label, which
     * every release can read, unless it would then also rename a value of the compared label.
     */
    public ChoicesBuilder storeIn(Choices choices, Dataset dataset) {
        String by = choices.by();
        Set<String> taken = by == null || by.equals(Labels.VARIANT) ? Set.of() : valuesOf(by, dataset);
        Map<String, String> plain = new LinkedHashMap<>();
        Map<String, Map<String, String>> labelled = new LinkedHashMap<>();
        byLabel.forEach((label, names) -> {
            Set<String> present = valuesOf(label, dataset);
            names.forEach((old, name) -> {
                if (present.contains(old)) {
                    Map<String, String> place = label.equals(Labels.VARIANT) && !taken.contains(old)
                            ? plain
                            : labelled.computeIfAbsent(label, unused -> new LinkedHashMap<>());
                    place.put(old, name);
                }
            });
        });
        return choices.toBuilder().renames(plain).labelRenames(labelled);
    }

    private static Set<String> valuesOf(String label, Dataset dataset) {
        return dataset.runs().stream()
                .flatMap(run -> Stream.ofNullable(run.labels().get(label)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}

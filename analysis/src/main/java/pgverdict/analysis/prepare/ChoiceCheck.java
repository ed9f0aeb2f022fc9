package pgverdict.analysis.prepare;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pgverdict.analysis.internal.Renames;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.ChoicesBuilder;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Guess;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Run;

/**
 * Choices held against a dataset.
 *
 * @param valid the choices without those that name something that the data lack
 * @param complaints a sentence for each that was dropped, listing what there is
 */
public record ChoiceCheck(Choices valid, List<String> complaints) {
    private static final int MOST_LISTED = 12;

    public static ChoiceCheck of(Dataset dataset, Choices choices) {
        List<String> complaints = new ArrayList<>();
        boolean namesLabels = choices.by() != null
                || choices.baseline() != null
                || !choices.renames().isEmpty()
                || !choices.labelRenames().isEmpty()
                || !choices.filters().isEmpty();
        Map<String, List<String>> asRead = namesLabels ? new LabelOrder(dataset.runs()).values() : Map.of();
        ChoicesBuilder valid = choices.toBuilder();
        String by = choices.by() == null ? null : labelCalled(choices.by(), dataset);
        valid.by(by);
        if (by != null && !by.equals(Labels.VARIANT) && !asRead.containsKey(by)) {
            complaints.add(lacks("label", by, "to compare by", asRead.keySet()));
            valid.by(null).baseline(null);
        }
        valid.renames(validRenames(valid.build(), asRead, complaints));
        valid.labelRenames(validLabelRenames(choices, asRead, complaints));
        Choices renaming = valid.build();
        Renames renames = Renames.of(renaming);
        Map<String, List<String>> labels = renames.byLabel().isEmpty()
                ? asRead
                : new LabelOrder(dataset.runs().stream().map(renames::apply).toList()).values();
        String compared = Prepared.comparedLabel(renaming);
        List<String> variants = labels.getOrDefault(compared, List.of());
        String baseline = renaming.baseline();
        if (baseline != null && !variants.contains(baseline)) {
            String newName = renames.within(compared).get(baseline);
            if (newName == null) {
                complaints.add(lacks(compared, baseline, "to be the baseline", variants));
            }
            valid.baseline(newName);
        }
        valid.filters(validFilters(choices, labels, complaints));
        valid.metrics(validMetrics(choices, dataset, complaints));
        valid.directions(validDirections(choices, dataset, complaints));
        valid.exclusions(validExclusions(choices, dataset, complaints));
        return new ChoiceCheck(valid.build(), List.copyOf(complaints));
    }

    /** The factor that a guess made the variant can still be called by its own name. */
    public static String labelCalled(String name, Dataset dataset) {
        boolean guessed = dataset.doubts().guesses().stream()
                .anyMatch(guess ->
                        guess.what() == Guess.What.VARIANT && guess.chosen().equals(name));
        return guessed && dataset.runs().stream().noneMatch(run -> run.labels().containsKey(name))
                ? Labels.VARIANT
                : name;
    }

    private static Map<String, String> validRenames(
            Choices choices, Map<String, List<String>> labels, List<String> complaints) {
        List<String> names = Renames.impliedLabels(choices).stream()
                .flatMap(label -> labels.getOrDefault(label, List.of()).stream())
                .toList();
        Map<String, String> renames = new LinkedHashMap<>(choices.renames());
        renames.keySet()
                .retainAll(known(
                        renames.keySet(),
                        names,
                        old -> complaints.add(lacks(Prepared.comparedLabel(choices), old, "to rename", names))));
        return renames;
    }

    private static Map<String, Map<String, String>> validLabelRenames(
            Choices choices, Map<String, List<String>> labels, List<String> complaints) {
        Map<String, Map<String, String>> valid = new LinkedHashMap<>();
        choices.labelRenames().forEach((label, wanted) -> {
            List<String> values = labels.get(label);
            if (values == null) {
                complaints.add(lacks("label", label, "to rename a value of", labels.keySet()));
                return;
            }
            Map<String, String> kept = new LinkedHashMap<>(wanted);
            kept.keySet()
                    .retainAll(known(
                            wanted.keySet(), values, old -> complaints.add(lacks(label, old, "to rename", values))));
            valid.put(label, kept);
        });
        return valid;
    }

    private static Map<String, List<String>> validFilters(
            Choices choices, Map<String, List<String>> labels, List<String> complaints) {
        Map<String, List<String>> filters = new LinkedHashMap<>();
        choices.filters().forEach((label, wanted) -> {
            List<String> values = labels.get(label);
            if (values == null) {
                complaints.add(lacks("label", label, "to filter by", labels.keySet()));
                return;
            }
            List<String> kept = known(wanted, values, value -> complaints.add(lacks(label, value, "to keep", values)));
            if (!kept.isEmpty() || wanted.isEmpty()) {
                filters.put(label, kept);
            }
        });
        return filters;
    }

    private static List<String> validMetrics(Choices choices, Dataset dataset, List<String> complaints) {
        return knownMetrics(choices.metrics(), "to compare", choices, dataset, complaints);
    }

    private static Map<String, Metric.Direction> validDirections(
            Choices choices, Dataset dataset, List<String> complaints) {
        Map<String, Metric.Direction> directions = new LinkedHashMap<>(choices.directions());
        directions
                .keySet()
                .retainAll(knownMetrics(directions.keySet(), "to give a direction", choices, dataset, complaints));
        return directions;
    }

    private static List<String> knownMetrics(
            Collection<String> wanted, String purpose, Choices choices, Dataset dataset, List<String> complaints) {
        if (wanted.isEmpty()) {
            return List.of();
        }
        List<String> names = MetricMenu.available(
                dataset.runs().stream().map(WalRates::derive).toList());
        List<String> offered = choices.trimSeconds() > 0
                ? Stream.concat(names.stream(), Stream.of(Metrics.TPS, Metrics.LATENCY_AVG_MS))
                        .toList()
                : names;
        return known(wanted, offered, metric -> complaints.add(lacks("metric", metric, purpose, names)));
    }

    private static Map<String, String> validExclusions(Choices choices, Dataset dataset, List<String> complaints) {
        if (choices.exclusions().isEmpty()) {
            return Map.of();
        }
        List<String> ids = dataset.runs().stream().map(Run::id).toList();
        Map<String, String> exclusions = new LinkedHashMap<>(choices.exclusions());
        exclusions
                .keySet()
                .retainAll(known(exclusions.keySet(), ids, id -> complaints.add(lacks("run", id, "to exclude", ids))));
        return exclusions;
    }

    private static List<String> known(Collection<String> wanted, List<String> present, Consumer<String> complain) {
        if (wanted.isEmpty()) {
            return List.of();
        }
        Set<String> lookup = new HashSet<>(present);
        wanted.stream().filter(name -> !lookup.contains(name)).forEach(complain);
        return wanted.stream().filter(lookup::contains).distinct().toList();
    }

    private static String lacks(String noun, String name, String purpose, Collection<String> present) {
        String listed = present.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        String more = present.size() > MOST_LISTED ? " and " + (present.size() - MOST_LISTED) + " more" : "";
        return "There is no " + noun + " '" + name + "' " + purpose + ". "
                + (present.isEmpty() ? "These results have none." : "These results have: " + listed + more + ".");
    }
}

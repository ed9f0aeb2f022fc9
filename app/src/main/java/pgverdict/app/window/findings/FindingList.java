package pgverdict.app.window.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Cell;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Group;
import pgverdict.app.window.state.Answer;
import pgverdict.app.window.state.Selection;

/** A study's findings, the most severe first. One that reads the same in several cells is listed once. */
public final class FindingList {
    private static final int NAMED_PLACES = 4;

    /** Where a finding was raised. */
    record Place(Selection selection, Metric metric) {}

    /** A finding, with every place that has it. */
    record Entry(Finding finding, List<Place> places) {
        /** "TPS: scale 50; scale 300". */
        String where(Answer answer) {
            List<String> cells = places.stream()
                    .map(Place::selection)
                    .distinct()
                    .map(answer::describe)
                    .toList();
            String metrics = places.stream()
                    .map(place -> place.metric().title())
                    .distinct()
                    .collect(Collectors.joining(", "));
            String rest = cells.size() > NAMED_PLACES ? "; and " + (cells.size() - NAMED_PLACES) + " more" : "";
            return cells.stream().limit(NAMED_PLACES).collect(Collectors.joining("; ")) + rest + " (" + metrics + ")";
        }
    }

    /** A comparison joins what both its sides say alike into one finding, which then equals neither. */
    private record Said(Cell cell, Metric metric, String message) {}

    private FindingList() {}

    public static int count(Answer answer) {
        return of(answer).size();
    }

    static List<Entry> of(Answer answer) {
        Map<List<String>, Entry> folded = new LinkedHashMap<>();
        Set<Said> inComparisons = new HashSet<>();
        for (Comparison one : answer.result().comparisons()) {
            one.findings().forEach(finding -> inComparisons.add(new Said(one.cell(), one.metric(), finding.message())));
            one.findings().forEach(finding -> add(folded, finding, new Place(Selection.of(one), one.metric())));
        }
        for (Group group : answer.result().groups()) {
            group.findings().stream()
                    .filter(finding ->
                            !inComparisons.contains(new Said(group.cell(), group.metric(), finding.message())))
                    .forEach(finding -> add(folded, finding, new Place(Selection.of(group), group.metric())));
        }
        return folded.values().stream()
                .sorted(Comparator.comparing((Entry entry) -> entry.finding().severity())
                        .reversed())
                .toList();
    }

    private static void add(Map<List<String>, Entry> folded, Finding finding, Place place) {
        List<String> key = List.of(finding.id(), finding.severity().id(), finding.message());
        folded.computeIfAbsent(key, unused -> new Entry(finding, new ArrayList<>()))
                .places()
                .add(place);
    }
}

package pgverdict.importers.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.NaturalOrder;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.Status;
import pgverdict.analysis.result.Cell;

/** Adds the labels from paths to runs. Where a file says otherwise the path wins, aloud, unless that would pool runs. */
final class Relabelling {
    /** Takes the variants that files name, when their paths name others. */
    private static final String SET_UP = "setup";

    private final List<Run> runs;
    private final Map<String, Map<String, String>> labelsByFile;
    private final List<Map<String, String>> labels = new ArrayList<>();

    // Thousands of paths hold only a few distinct values.
    private final Map<String, Map<String, String>> tidied = new HashMap<>();

    private Relabelling(List<Run> runs, Map<String, Map<String, String>> labelsByFile) {
        this.runs = runs;
        this.labelsByFile = labelsByFile;
        runs.forEach(run -> labels.add(new LinkedHashMap<>(run.labels())));
    }

    static List<Run> apply(List<Run> runs, Map<String, Map<String, String>> labelsByFile, Consumer<Problem> problems) {
        Relabelling relabelling = new Relabelling(runs, labelsByFile);
        Set<String> names = new LinkedHashSet<>();
        runs.forEach(run -> names.addAll(relabelling.fromPath(run).keySet()));
        boolean numbered = names.remove(Labels.RUN);
        names.forEach(name -> relabelling.add(name, problems));
        if (numbered) {
            relabelling.numberRuns();
        }
        return IntStream.range(0, runs.size())
                .parallel()
                .mapToObj(i -> runs.get(i).withLabels(relabelling.labels.get(i)))
                .toList();
    }

    private void add(String label, Consumer<Problem> problems) {
        List<Run> twice = runs.stream()
                .filter(run -> run.labels().containsKey(label) && fromPath(run).containsKey(label))
                .toList();
        List<Run> measured =
                twice.stream().filter(run -> run.status() != Status.WARM_UP).toList();
        boolean wouldPool = !Dependence.follows(measured, run -> run.labels().get(label), run -> fromPath(run, label));
        boolean moves = wouldPool && label.equals(Labels.VARIANT);
        String spare = moves ? spareName() : SET_UP;
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            String stated = run.labels().get(label);
            if (fromPath(run).containsKey(label) && (stated == null || !wouldPool || moves)) {
                labels.get(i).put(label, fromPath(run, label));
                if (stated != null && moves) {
                    labels.get(i).put(spare, stated);
                }
            }
        }
        List<Run> conflicts = measured.stream()
                .filter(run -> !fromPath(run, label).equals(run.labels().get(label)))
                .toList();
        if (!conflicts.isEmpty()) {
            String outcome = moves
                    ? "The path's is used, and the file's is the label " + spare + "."
                    : wouldPool
                            ? "The file's is used, or runs that differ in it would be pooled."
                            : "The path's is used.";
            problems.accept(conflict(label, conflicts, outcome));
        }
    }

    private Problem conflict(String label, List<Run> conflicts, String outcome) {
        Run first = conflicts.get(0);
        return Problem.note(
                first.source(),
                "The path gives " + label + " " + fromPath(first, label) + " and the file "
                        + first.labels().get(label)
                        + (conflicts.size() > 1
                                ? ", and they differ for " + (conflicts.size() - 1) + " more runs. "
                                : ". ")
                        + outcome);
    }

    private String spareName() {
        String name = SET_UP;
        for (int number = 2; isUsed(name); number++) {
            name = SET_UP + number;
        }
        return name;
    }

    private boolean isUsed(String label) {
        return runs.stream()
                .anyMatch(
                        run -> run.labels().containsKey(label) || fromPath(run).containsKey(label));
    }

    /** Plain numbers stay, so that run 3 is the one in run-3.log. Times and the like become 1, 2, 3 in each group. */
    private void numberRuns() {
        Map<Cell, List<Integer>> groups = new HashMap<>();
        for (int i = 0; i < runs.size(); i++) {
            if (labelsByFile.containsKey(runs.get(i).source().path())) {
                Map<String, String> group = new HashMap<>(labels.get(i));
                group.put(Labels.RUN, String.valueOf(runs.get(i).status() == Status.WARM_UP));
                groups.computeIfAbsent(new Cell(group), key -> new ArrayList<>())
                        .add(i);
            }
        }
        for (List<Integer> group : groups.values()) {
            List<String> marks = group.stream().map(i -> mark(runs.get(i))).toList();
            boolean plain = marks.stream().allMatch(mark -> Token.isInteger(mark) && !Token.isTime(mark));
            Map<String, String> numbers = new HashMap<>();
            marks.stream()
                    .sorted(NaturalOrder.TEXT)
                    .forEach(mark -> numbers.putIfAbsent(mark, plain ? mark : String.valueOf(numbers.size() + 1)));
            if (marks.stream().anyMatch(mark -> !mark.isEmpty())) {
                for (int member = 0; member < group.size(); member++) {
                    labels.get(group.get(member)).put(Labels.RUN, numbers.getOrDefault(marks.get(member), ""));
                }
            }
        }
    }

    private String mark(Run run) {
        String inPath = fromPath(run, Labels.RUN);
        String stated = run.labels().getOrDefault(Labels.RUN, "");
        return stated.isEmpty() || inPath.isEmpty() ? inPath + stated : PathMatch.joined(inPath, stated);
    }

    private Map<String, String> fromPath(Run run) {
        return labelsByFile.getOrDefault(run.source().path(), Map.of());
    }

    private String fromPath(Run run, String label) {
        return tidied.computeIfAbsent(label, name -> new HashMap<>())
                .computeIfAbsent(
                        fromPath(run).getOrDefault(label, ""),
                        text -> LabelValues.tidy(label, text, LabelValues.Digits.AMONG_WORDS));
    }
}

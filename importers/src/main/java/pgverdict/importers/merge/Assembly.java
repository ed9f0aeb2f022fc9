package pgverdict.importers.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.StatedRatio;
import pgverdict.importers.layout.PathLabels;

/**
 * What the formats read, made into one set of runs: labelled from their paths, and each there once.
 *
 * @param layout the pattern that was used; null if paths gave no labels
 */
public record Assembly(Dataset dataset, @Nullable String layout) {
    /**
     * Assembles.
     *
     * @param sources the names of the paths and pasted texts that the user gave
     * @param declined the files, other than those, that hold a table that could not be read
     */
    public static Assembly of(Dataset all, @Nullable String pattern, Set<String> sources, Set<String> declined) {
        List<Run> raw = all.runs().stream().filter(Assembly::isRaw).toList();
        Dataset read = new Dataset(
                all.runs(), SideTables.excuse(all, raw, declined), all.statedRatios(), all.declaredBaseline());
        if (!raw.isEmpty() && raw.size() < read.runs().size()) {
            return ofBothKinds(read, PathLabels.apply(raw, pattern, sources), pattern, sources);
        }
        PathLabels.Labelled labelled = PathLabels.apply(read.runs(), pattern, sources);
        List<Problem> problems = concat(labelled.problems(), read.problems());
        return new Assembly(
                new Dataset(labelled.runs(), problems, read.statedRatios(), read.declaredBaseline()),
                labelled.pattern());
    }

    private static Assembly ofBothKinds(
            Dataset read, PathLabels.Labelled raw, @Nullable String pattern, Set<String> sources) {
        List<Run> rows = read.runs().stream().filter(run -> !isRaw(run)).toList();
        RollUps rollUps = RollUps.find(raw.runs(), rows);
        Set<String> rollUpFiles = filesOf(rows.stream().filter(rollUps::repeats));
        Set<String> sideTables = new TreeSet<>(SideTables.among(rows, raw.runs()));
        sideTables.removeIf(file -> rollUpFiles.contains(file) || sources.contains(file));
        List<Run> kept = read.runs().stream()
                .filter(run -> isRaw(run) || !(rollUps.repeats(run) || sideTables.contains(fileOf(run))))
                .toList();

        // A table that names its variants, or sums up the folder, stands outside the folder's layout.
        Map<Boolean, List<Run>> byPath = kept.stream()
                .collect(Collectors.partitioningBy(run -> isRaw(run)
                        || !(run.labels().containsKey(Labels.VARIANT) || rollUpFiles.contains(fileOf(run)))));
        List<Run> inLayout = byPath.getOrDefault(true, List.of());
        PathLabels.Labelled labelled =
                inLayout.size() == raw.runs().size() ? raw : PathLabels.apply(inLayout, pattern, sources);
        Map<String, Run> byId = new HashMap<>();
        labelled.runs().forEach(run -> byId.put(run.id(), run));
        List<Run> runs = keptApart(
                rollUps.foldInto(kept.stream()
                        .map(run -> byId.getOrDefault(run.id(), run))
                        .toList()),
                byId.keySet(),
                rollUpFiles);

        Set<String> withRuns = filesOf(raw.runs().stream());
        List<Problem> problems = new ArrayList<>(labelled.problems());
        problems.addAll(read.problems());
        sideTables.removeAll(withRuns);
        problems.removeIf(problem -> sideTables.contains(problem.source().path()));
        sideTables.forEach(file -> problems.add(Problem.skipped(Source.wholeFile(file), SideTables.REASON)));
        problems.addAll(rollUps.notes());
        return new Assembly(
                new Dataset(runs, problems, ratios(read, rollUps, runs), baseline(read, runs)), labelled.pattern());
    }

    /** Tables from several files that have no place in the layout must not be pooled with each other. */
    private static List<Run> keptApart(List<Run> runs, Set<String> inLayout, Set<String> rollUpFiles) {
        List<Run> outside = runs.stream()
                .filter(run -> !inLayout.contains(run.id()) && !rollUpFiles.contains(fileOf(run)))
                .toList();
        if (filesOf(outside.stream()).size() < 2) {
            return runs;
        }
        Set<String> ids = outside.stream().map(Run::id).collect(Collectors.toSet());
        return runs.stream()
                .map(run -> ids.contains(run.id())
                        ? run.toBuilder().label("table", fileOf(run)).build()
                        : run)
                .toList();
    }

    private static List<StatedRatio> ratios(Dataset read, RollUps rollUps, List<Run> runs) {
        Set<String> ids = runs.stream().map(Run::id).collect(Collectors.toSet());
        return read.statedRatios().stream()
                .map(ratio -> rollUps.follow(ratio, ids))
                .filter(ratio -> !ratio.baseline().runIds().isEmpty()
                        && !ratio.candidate().runIds().isEmpty())
                .toList();
    }

    private static @Nullable String baseline(Dataset read, List<Run> runs) {
        boolean present = runs.stream()
                .anyMatch(run -> Objects.equals(run.labels().get(Labels.VARIANT), read.declaredBaseline()));
        return present ? read.declaredBaseline() : null;
    }

    private static boolean isRaw(Run run) {
        return run.details().containsKey(Details.TOOL);
    }

    private static String fileOf(Run run) {
        return run.source().path();
    }

    private static Set<String> filesOf(Stream<Run> runs) {
        return runs.map(Assembly::fileOf).collect(Collectors.toCollection(HashSet::new));
    }

    private static List<Problem> concat(List<Problem> first, List<Problem> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}

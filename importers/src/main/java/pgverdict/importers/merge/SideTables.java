package pgverdict.importers.merge;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.Source;

/** Scripts save sizes, settings and iostat's "tps" beside a tool's output. Such tables hold no runs. */
final class SideTables {
    static final String REASON =
            "A table beside the tools' own output, which does not seem to list runs. To read it, open it by name.";

    private SideTables() {}

    /** The files among the rows' that are side tables. */
    static Set<String> among(List<Run> rows, List<Run> raw) {
        Set<String> variants = new HashSet<>();
        raw.forEach(run -> variants.add(run.labels().getOrDefault(Labels.VARIANT, "")));
        Set<String> foldersOfRuns = foldersOf(raw);
        Map<String, List<Run>> byFile =
                rows.stream().collect(Collectors.groupingBy(row -> row.source().path()));
        byFile.entrySet().removeIf(file -> {
            boolean besideRuns = foldersOfRuns.contains(folderOf(file.getKey()));
            return file.getValue().stream().anyMatch(row -> isARun(row, besideRuns, variants));
        });
        return byFile.keySet();
    }

    /** A table beside the runs that could not be read is no error either. */
    static List<Problem> excuse(Dataset read, List<Run> raw, Set<String> declinedFiles) {
        Set<String> foldersOfRuns = foldersOf(raw);
        Set<String> files = new HashSet<>(declinedFiles);
        files.removeIf(file -> !foldersOfRuns.contains(folderOf(file)));
        read.runs().forEach(run -> run.sources().forEach(source -> files.remove(source.path())));
        return read.problems().stream()
                .map(problem -> files.contains(problem.source().path())
                        ? Problem.skipped(Source.wholeFile(problem.source().path()), REASON)
                        : problem)
                .distinct()
                .toList();
    }

    /** Without the top one, where people keep their summaries. */
    private static Set<String> foldersOf(List<Run> raw) {
        Set<String> folders = new HashSet<>();
        for (Run run : raw) {
            for (String folder = folderOf(run.source().path()); !folder.isEmpty(); folder = folderOf(folder)) {
                folders.add(folder);
            }
        }
        return folders;
    }

    private static boolean isARun(Run row, boolean besideRuns, Set<String> variants) {
        String variant = row.labels().get(Labels.VARIANT);
        boolean known = row.metrics().keySet().stream().anyMatch(Metrics::isKnown);
        return known && (!besideRuns || (variant != null && variants.contains(variant)));
    }

    private static String folderOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}

package pgverdict.importers.merge;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Run;

/** Scripts save sizes, settings and iostat's "tps" beside a tool's output. Such tables hold no runs. */
final class SideTables {
    static final String REASON =
            "A table beside the tools' own output, which does not seem to list runs. To read it, open it by name.";

    private SideTables() {}

    /** The files among the rows' that are side tables. None of these files repeats a raw run. */
    static Set<String> among(List<Run> rows, List<Run> raw) {
        Set<String> variants = new HashSet<>();
        Set<String> foldersOfRuns = new HashSet<>();
        for (Run run : raw) {
            variants.add(run.labels().getOrDefault(Labels.VARIANT, ""));
            for (String folder = folderOf(run.source().path()); !folder.isEmpty(); folder = folderOf(folder)) {
                foldersOfRuns.add(folder);
            }
        }
        Map<String, List<Run>> byFile =
                rows.stream().collect(Collectors.groupingBy(row -> row.source().path()));
        byFile.entrySet().removeIf(file -> {
            boolean besideRuns = foldersOfRuns.contains(folderOf(file.getKey()));
            return file.getValue().stream().anyMatch(row -> isARun(row, besideRuns, variants));
        });
        return byFile.keySet();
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

package pgverdict.importers.pgbench;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pgverdict.importers.console.ToolFiles;

/** Finds the summary for progress lines and abort messages that were kept apart from it. */
final class StderrJoin {
    private static final Pattern STREAM_WORDS =
            Pattern.compile("std(?:out|err)|err(?:ors?)?|out(?:put)?|progress|summary|results?|log|txt|[._-]");

    private StderrJoin() {}

    /** Some scripts print each call's stdout and then its stderr, so that the progress lines follow their summary. */
    static void withinFile(List<Output> outputs) {
        Output last = outputs.isEmpty() ? null : outputs.get(outputs.size() - 1);
        if (last == null
                || outputs.size() < 2
                || !isStderr(last)
                || !outputs.get(0).hasResult()
                || !outputs.get(0).progress.isEmpty()) {
            return;
        }
        for (int i = 1; i < outputs.size(); i++) {
            Output next = outputs.get(i);
            boolean holdsStderr = !next.progress.isEmpty() || isStderr(next);
            if (holdsStderr && !(outputs.get(i - 1).hasResult() && belongs(next, outputs.get(i - 1)))) {
                return;
            }
        }
        for (int i = 1; i < outputs.size(); i++) {
            if (!outputs.get(i).progress.isEmpty() || isStderr(outputs.get(i))) {
                outputs.get(i - 1).absorb(outputs.get(i));
            }
        }
    }

    /**
     * Joins the files of one folder that hold only stderr to those that hold the summaries.
     *
     * @return the paths of the files that were joined to another
     */
    static Set<String> acrossFiles(List<OutputParser.Parsed> folder) {
        List<OutputParser.Parsed> stderrs = folder.stream()
                .filter(file -> file.outputs().stream().noneMatch(Output::hasSummary)
                        && !file.outputs().isEmpty())
                .toList();
        if (stderrs.isEmpty()) {
            return Set.of();
        }
        Map<String, List<OutputParser.Parsed>> stdouts = folder.stream()
                .filter(file -> file.outputs().stream().anyMatch(Output::hasResult))
                .collect(Collectors.groupingBy(file -> stem(file.path())));
        Set<String> joined = new HashSet<>();
        for (OutputParser.Parsed stderr : stderrs) {
            boolean alone = stderrs.size() == 1 && stdouts.size() == 1;
            List<OutputParser.Parsed> named =
                    alone ? stdouts.values().iterator().next() : stdouts.getOrDefault(stem(stderr.path()), List.of());
            boolean sameName = stdouts.containsKey(stem(stderr.path()));
            if (named.size() == 1 && join(stderr.outputs(), named.get(0).outputs(), sameName)) {
                joined.add(stderr.path());
            }
        }
        return joined;
    }

    private static boolean join(List<Output> stderr, List<Output> stdout, boolean sameName) {
        if (stderr.size() != stdout.size()) {
            return false;
        }
        for (int i = 0; i < stderr.size(); i++) {
            // An abort must not be pinned on a run for no better reason than that it lies in the same folder.
            boolean evidence = sameName || !stderr.get(i).progress.isEmpty();
            if (!evidence
                    || stderr.get(i).has(Field.BANNER)
                    || !stdout.get(i).progress.isEmpty()
                    || !belongs(stderr.get(i), stdout.get(i))) {
                return false;
            }
        }
        for (int i = 0; i < stderr.size(); i++) {
            stdout.get(i).absorb(stderr.get(i));
        }
        return true;
    }

    private static boolean isStderr(Output output) {
        return !output.hasSummary()
                && !output.has(Field.BANNER)
                && (!output.progress.isEmpty() || output.abortReason != null);
    }

    /** With {@code --progress}, a summary that gives the mean latency gives its deviation too. */
    private static boolean belongs(Output stderr, Output summary) {
        boolean unmeasured = summary.has(Field.LATENCY) && !summary.has(Field.STDDEV);
        return stderr.progress.isEmpty() || (!unmeasured && stderr.progress.fits(summary));
    }

    /** What is left of a file's name without the words for the stream that it holds. */
    static String stem(String path) {
        return STREAM_WORDS
                .matcher(ToolFiles.nameOf(path).toLowerCase(Locale.ROOT))
                .replaceAll("");
    }
}

package pgverdict.importers.benchbase;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Problem;
import pgverdict.importers.console.PrintedRuns;
import pgverdict.importers.console.Section;
import pgverdict.importers.console.ToolFiles;
import pgverdict.importers.format.Format;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.format.Reading;

/** BenchBase's result files and console output, joined into one run for each execution. */
public final class BenchBaseFormat implements Format {
    static final String ISOLATION = Details.SETTING_PREFIX + "isolation";

    private record Known(InputFile file, Kind kind) {}

    @Override
    public boolean recognises(InputFile file) throws IOException {
        return Kind.of(file) != null;
    }

    @Override
    public boolean mayHoldTables(InputFile file) throws IOException {
        Kind kind = Kind.of(file);
        String head = file.head().stripLeading();
        return (kind == Kind.CONSOLE || kind == Kind.SUMMARY) && !head.startsWith("{") && !head.startsWith("[");
    }

    @Override
    public void read(List<InputFile> files, Reading reading) {
        List<Known> known = ToolFiles.readAll(
                files, reading, file -> new Known(file, Objects.requireNonNullElse(Kind.of(file), Kind.STATISTICS)));
        List<RunFiles> runs = readRuns(
                known.stream().filter(file -> file.kind() != Kind.CONSOLE).toList(), reading);
        List<List<Totals>> consoles = ToolFiles.readAll(
                known.stream()
                        .filter(file -> file.kind() == Kind.CONSOLE)
                        .map(Known::file)
                        .toList(),
                reading,
                file -> {
                    reading.advance(file, file.size());
                    return ConsoleParser.parse(file.name(), file.lines());
                });
        PrintedRuns printed = new PrintedRuns(reading, PrintedRuns.Copies.EXPECTED);
        for (List<Totals> console : consoles) {
            List<Section> sections = new ArrayList<>();
            for (Totals totals : console) {
                if (!totals.hasResult()) {
                    reading.add(
                            Problem.error(
                                    totals.source,
                                    "This BenchBase run has no \"Results(…)\" line, so it gives no run: it was stopped, or the log is cut short."));
                } else if (!join(totals, runs)) {
                    sections.add(totals.section(totals.toRun().build()));
                }
            }
            printed.addFile(sections);
        }
        Set<String> varying = varyingSettings(runs);
        for (RunFiles run : runs) {
            printed.addFile(run.sections(varying));
            run.problems.forEach(reading::add);
        }
        printed.finish();
    }

    private static List<RunFiles> readRuns(List<Known> files, Reading reading) {
        Map<String, List<Known>> byStem = new LinkedHashMap<>();
        for (Known known : files) {
            String path = known.file().name();
            byStem.computeIfAbsent(
                            ToolFiles.folderOf(path) + RunFiles.stemOf(ToolFiles.nameOf(path)),
                            key -> new ArrayList<>())
                    .add(known);
        }
        return List.copyOf(byStem.entrySet()).parallelStream()
                .map(entry -> {
                    RunFiles run = new RunFiles(ToolFiles.nameOf(entry.getKey()));
                    // A type's windows have a longer name than the whole run's, and must not be its first source.
                    entry.getValue().stream()
                            .sorted(Comparator.comparing(Known::kind)
                                    .thenComparing(known -> known.file().name().length()))
                            .forEach(known -> run.read(known.file(), known.kind(), reading));
                    return run;
                })
                .toList();
    }

    /** The console prints the summary's throughput to the last digit, and the name of the files. */
    private static boolean join(Totals console, List<RunFiles> runs) {
        List<RunFiles> matching = runs.stream()
                .filter(run -> run.summaries.isEmpty()
                        ? run.hasFigures() && !console.stem.isEmpty() && run.stem.equals(console.stem)
                        : run.summaries.size() == 1
                                && run.summaries.get(0).value(Metrics.TPS) == console.value(Metrics.TPS))
                .toList();
        String folder = ToolFiles.folderOf(console.source.path());
        List<RunFiles> near = matching.size() == 1
                ? matching
                : matching.stream()
                        .filter(run -> run.summaries.stream()
                                .anyMatch(summary -> summary.source.path().startsWith(folder)))
                        .toList();
        if (near.size() == 1) {
            near.get(0).join(console);
        }
        return near.size() == 1;
    }

    /** A server has hundreds of settings; those that differ between runs are the ones worth showing. */
    private static Set<String> varyingSettings(List<RunFiles> runs) {
        Map<String, String> first = new HashMap<>();
        Set<String> varying = new HashSet<>();
        runs.forEach(run -> run.settings.forEach((name, value) -> {
            if (!first.computeIfAbsent(name, key -> value).equals(value)) {
                varying.add(name);
            }
        }));
        return varying;
    }
}

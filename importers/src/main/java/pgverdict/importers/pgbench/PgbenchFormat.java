package pgverdict.importers.pgbench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.importers.console.Numbers;
import pgverdict.importers.console.PrintedRuns;
import pgverdict.importers.console.Section;
import pgverdict.importers.console.ToolFiles;
import pgverdict.importers.format.Format;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.format.Reading;

/** Everything that pgbench writes. One format reads it all, since a run's output and its logs belong together. */
public final class PgbenchFormat implements Format {
    static final String TOOL = "pgbench";

    private static final List<String> PHRASES =
            List.of("tps", "actually processed", "pgbench (", "starting vacuum", " aborted");
    private static final Set<Field> TELLING = Set.of(
            Field.TPS,
            Field.TPS_INCLUDING,
            Field.PROCESSED,
            Field.PROGRESS,
            Field.BANNER,
            Field.VACUUM,
            Field.RUN_ABORTED);
    private static final List<String> WITHOUT_RESULT = List.of("pgbench: error: ", "pgbench: fatal: ");

    @Override
    public boolean recognises(InputFile file) throws IOException {
        return ToolFiles.hasLine(file, PHRASES, PgbenchFormat::isTelling)
                || WITHOUT_RESULT.stream().anyMatch(file.head()::contains)
                || initialises(file.head());
    }

    @Override
    public boolean mayHoldTables(InputFile file) {
        return true;
    }

    private static boolean isTelling(String line) {
        Field.Found found = Field.in(line);
        while (found != null && !TELLING.contains(found.field())) {
            found = Field.in(found.value());
        }
        return found != null;
    }

    private static boolean initialises(String text) {
        return text.contains("creating tables...") && text.contains(" tuples ");
    }

    @Override
    public void read(List<InputFile> files, Reading reading) {
        List<OutputParser.Parsed> texts = ToolFiles.readAll(files, reading, file -> {
            OutputParser.Parsed parsed = OutputParser.parse(file.name(), file.lines());
            StderrJoin.withinFile(parsed.outputs());
            reading.advance(file, file.size());
            return parsed;
        });
        Set<String> joined = new HashSet<>();
        texts.stream()
                .collect(Collectors.groupingBy(text -> ToolFiles.folderOf(text.path())))
                .values()
                .forEach(folder -> joined.addAll(StderrJoin.acrossFiles(folder)));
        PrintedRuns runs = new PrintedRuns(reading);
        for (OutputParser.Parsed text : texts) {
            text.problems().forEach(reading::add);
            if (!joined.contains(text.path())) {
                runs.addFile(sections(text, reading));
            }
        }
        runs.finish();
    }

    private static List<Section> sections(OutputParser.Parsed text, Reading reading) {
        List<Section> sections = new ArrayList<>();
        boolean explained = false;
        for (Output output : text.outputs()) {
            if (output.command != null && !output.command.agreesWith(output)) {
                output.command = null;
            }
            if (output.hasResult()) {
                sections.add(new SummaryRun(output, reading).section());
                explained = true;
                continue;
            }
            sections.add(Section.withoutResult(output.above));
            String why = whyNoResult(output);
            if (why != null) {
                reading.add(Problem.error(output.source(), why));
                explained = true;
            }
        }
        if (!explained) {
            reading.add(
                    Objects.requireNonNullElse(
                            text.error(),
                            Problem.skipped(
                                    Source.wholeFile(text.path()),
                                    "Output of pgbench with no result in it, such as that of pgbench -i. A result ends in a line \"tps = …\".")));
        }
        sections.add(Section.withoutResult(text.trailer()));
        return sections;
    }

    private static @Nullable String whyNoResult(Output output) {
        if (output.abortReason != null) {
            return "This pgbench run was aborted before it gave a result: " + output.abortReason;
        }
        if (output.has(Field.TPS) || output.has(Field.TPS_INCLUDING)) {
            return "The tps line of this pgbench summary holds no number, so it gives no run.";
        }
        if (output.has(Field.PROCESSED) && output.count(Field.PROCESSED) == 0) {
            return "This pgbench run processed no transactions, so it gives no result.";
        }
        if (output.has(Field.PROCESSED) || output.has(Field.TYPE)) {
            return "This pgbench summary breaks off before its \"tps = …\" line, so it gives no run. Add the rest of the output.";
        }
        return output.progress.isEmpty()
                ? null
                : "Has " + Numbers.count(output.progress.size(), "pgbench progress line")
                        + " but no summary: the run was"
                        + " interrupted or is still going, or only stderr was kept. Keep both streams with > FILE 2>&1.";
    }
}

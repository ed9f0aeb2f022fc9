package pgverdict.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.Importer;
import pgverdict.importers.Opened;
import pgverdict.importers.table.ColumnsLine;
import pgverdict.importers.table.DecimalMark;
import pgverdict.importers.table.TableOptions;
import pgverdict.study.Study;
import pgverdict.study.StudyFile;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What to read, and how. */
final class SourceOptions {
    private static final Path STANDARD_INPUT = Path.of("-");

    @Parameters(paramLabel = "PATH", description = "A result file, a folder, an archive, a study, or - for stdin.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--study",
            paramLabel = "FILE",
            description = "Use this study, and not the pgverdict.json of the folder. PATHs replace its sources.")
    @Nullable
    Path studyFile;

    @Option(names = "--no-study", description = "Ignore the folder's pgverdict.json.")
    boolean noStudy;

    @Option(
            names = "--columns",
            paramLabel = "ROLES",
            description = "A table's columns in order, as in workload,variant,scale,tps,-,wal_bytes.")
    @Nullable
    String columns;

    @Option(
            names = "--layout",
            paramLabel = "PATTERN",
            description = "Labels from paths, as in '{variant}/{scale}/run-{run}.log'.")
    @Nullable
    String layout;

    @Option(names = "--decimal", paramLabel = "point|comma", description = "The decimal mark in tables.")
    @Nullable
    DecimalMark decimal;

    /** The study, saved or new, with these flags laid over it. Reads stdin if that is a path. */
    Study study(Console console) throws IOException {
        if (paths.contains(Path.of(""))) {
            throw new Refusal("a PATH is empty. For the working folder, write a dot.");
        }
        List<Path> files =
                paths.stream().filter(path -> !path.equals(STANDARD_INPUT)).toList();
        Study study = saved(files);
        if (paths.contains(STANDARD_INPUT)) {
            study = StandardInput.addTo(study, console.in());
        }
        TableOptions tables = study.tables();
        return study.withLayout(layout == null ? study.layout() : layout)
                .withTables(new TableOptions(
                        columns == null ? tables.columns() : ColumnsLine.parse(columns),
                        decimal == null ? tables.decimal() : decimal,
                        tables.mappings()));
    }

    /** The same, for a command that is about the study itself: a damaged one is an error, and is not passed over. */
    Study whole(Console console) throws IOException {
        if (studyFile == null && !noStudy) {
            StudyFile.requireSound(paths);
        }
        return study(console);
    }

    Opened open(Study study, Console console) {
        if (!study.hasSources()) {
            throw new Refusal("give a PATH: a result file, a folder of them, or - for stdin.");
        }
        try (TerminalProgress progress = new TerminalProgress(console)) {
            return Importer.open(study.sources(), progress);
        }
    }

    /** False when what was read is nothing, or not what was asked for. The problems say why. */
    boolean isUsable(Opened opened) {
        return !opened.dataset().runs().isEmpty()
                && paths.stream().allMatch(path -> path.equals(STANDARD_INPUT) || Files.exists(path))
                && (layout == null || layout.equals(opened.layout()));
    }

    /** Whether the paths alone would read the same again. */
    boolean pathsSayAll() {
        return studyFile == null
                && !noStudy
                && columns == null
                && layout == null
                && decimal == null
                && !paths.contains(STANDARD_INPUT);
    }

    private Study saved(List<Path> files) throws IOException {
        if (studyFile == null) {
            return noStudy ? Study.of(files) : StudyFile.find(files);
        }
        Study saved = StudyFile.load(studyFile);
        return paths.isEmpty()
                ? saved
                : saved.withTexts(List.of()).withPaths(files).withFile(null);
    }
}

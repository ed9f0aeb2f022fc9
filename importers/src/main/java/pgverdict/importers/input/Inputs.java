package pgverdict.importers.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import pgverdict.analysis.model.NaturalOrder;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.format.Progress;

/** Every file under some paths, unpacked. The files can be read until this is closed. */
public final class Inputs implements AutoCloseable {
    private final Spool spool = new Spool();
    private List<InputFile> files = List.of();
    private List<Problem> problems = List.of();
    private Map<String, Origin> origins = Map.of();

    private Inputs() {}

    /** What cannot be listed or unpacked becomes a problem. */
    public static Inputs gather(List<Path> paths, List<PastedText> texts, Progress progress) {
        return gather(paths, texts, new Intake(progress, Intake.MAX_FILES));
    }

    static Inputs gather(List<Path> paths, List<PastedText> texts, Intake intake) {
        Inputs inputs = new Inputs();
        try {
            inputs.fill(paths, texts, intake);
        } catch (Intake.TooManyFilesException tooMany) {
            inputs.problems = List.of(
                    Problem.error(Source.wholeFile(paths.get(0).toString()), String.valueOf(tooMany.getMessage())));
        } catch (RuntimeException failure) {
            inputs.close();
            throw failure;
        }
        return inputs;
    }

    /** Files in the natural order of their names, then pasted texts as they were added. */
    public List<InputFile> files() {
        return files;
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Still works after this is closed. */
    public SourceTexts texts() {
        return new SourceTexts(origins);
    }

    @Override
    public void close() {
        try {
            spool.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void fill(List<Path> paths, List<PastedText> texts, Intake intake) {
        Unpacker unpacker = new Unpacker(intake, spool);
        FolderWalk.of(SourceNames.of(paths), intake).forEach(unpacker::add);
        int stored = unpacker.files().size();
        List<InputFile> all = new ArrayList<>(Copies.without(unpacker.files(), intake));
        all.sort(Comparator.comparing(Inputs::sortKey, NaturalOrder.TEXT));
        texts.forEach(unpacker::add);
        all.addAll(unpacker.files().subList(stored, unpacker.files().size()));
        files = List.copyOf(all);
        problems = intake.problems();
        origins = unpacker.origins();
    }

    /** Puts patch/ before patch-v2/, and run.txt before run-2.txt. */
    private static String sortKey(InputFile file) {
        return file.name().replace('/', '\t').replace('.', '\n');
    }
}

package pgverdict.importers.input;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.importers.format.Progress;

/** The books of one search for files: how many were met, and which were left out. */
final class Intake {
    static final int MAX_FILES = 500_000;
    static final String TOOL_FOLDER = "A hidden folder or a tool's own. To read it, open it by name.";

    /** Ends the search: a part of the files would give a misleading answer. */
    static final class TooManyFilesException extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooManyFilesException(int limit) {
            super("There are over " + limit + " files, which is the limit, so none was read. Open a smaller folder.");
        }
    }

    private final Progress progress;
    private final int maxFiles;
    private final Set<Problem> problems = new LinkedHashSet<>();
    private int files;

    Intake(Progress progress, int maxFiles) {
        this.progress = progress;
        this.maxFiles = maxFiles;
    }

    void count(String name) {
        if (++files > maxFiles) {
            throw new TooManyFilesException(maxFiles);
        }
        working(name);
    }

    void working(String name) {
        if (progress.cancelled()) {
            throw new CancellationException("The import was cancelled");
        }
        progress.update(name, 0, 0);
    }

    void report(Problem problem) {
        problems.add(problem);
    }

    void skip(String name, String reason) {
        report(Problem.skipped(Source.wholeFile(name), reason));
    }

    List<Problem> problems() {
        return new ArrayList<>(problems);
    }
}

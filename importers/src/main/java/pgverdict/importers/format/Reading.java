package pgverdict.importers.format;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.StatedRatio;

/** Collects what the formats find during one import. Safe to use from several threads. */
public final class Reading {
    private final List<Run> runs = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<StatedRatio> statedRatios = new ArrayList<>();
    private final Progress progress;
    private final long totalBytes;
    private long doneBytes;
    private @Nullable String declaredBaseline;

    public Reading(Progress progress, long totalBytes) {
        this.progress = progress;
        this.totalBytes = totalBytes;
    }

    public synchronized void add(Run run) {
        runs.add(run);
    }

    public synchronized void add(Problem problem) {
        problems.add(problem);
    }

    public synchronized void add(StatedRatio ratio) {
        statedRatios.add(ratio);
    }

    /** The first declaration holds. */
    public synchronized void declareBaseline(String variant) {
        if (declaredBaseline == null) {
            declaredBaseline = variant;
        }
    }

    /**
     * Counts more of a file as read.
     *
     * @throws CancellationException once the user has cancelled; formats let it pass
     */
    public synchronized void advance(InputFile file, long bytes) {
        if (progress.cancelled()) {
            throw new CancellationException("The import was cancelled");
        }
        doneBytes = Math.min(totalBytes, doneBytes + bytes);
        progress.update(file.name(), doneBytes, totalBytes);
    }

    public synchronized Dataset dataset() {
        return new Dataset(runs, problems, statedRatios, declaredBaseline);
    }
}

package pgverdict.importers.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private final Meter meter;
    private @Nullable String declaredBaseline;

    public Reading(Progress progress, long totalBytes) {
        this(new Meter(progress, totalBytes));
    }

    private Reading(Meter meter) {
        this.meter = meter;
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
    public void advance(InputFile file, long bytes) {
        meter.advance(file, bytes);
    }

    /** An empty reading that shares this one's progress. What it collects counts only if it is {@link #keep kept}. */
    public Reading attempt() {
        return new Reading(meter);
    }

    public synchronized void keep(Reading attempt) {
        Dataset found = attempt.dataset();
        runs.addAll(found.runs());
        problems.addAll(found.problems());
        statedRatios.addAll(found.statedRatios());
        if (declaredBaseline == null) {
            declaredBaseline = found.declaredBaseline();
        }
    }

    public synchronized Dataset dataset() {
        return new Dataset(runs, problems, statedRatios, declaredBaseline);
    }

    private static final class Meter {
        private final Progress progress;
        private final long totalBytes;
        private final Map<String, Long> doneByFile = new HashMap<>();
        private long doneBytes;

        Meter(Progress progress, long totalBytes) {
            this.progress = progress;
            this.totalBytes = totalBytes;
        }

        /** A file counts for no more than its size, though it be compressed or read by two formats. */
        synchronized void advance(InputFile file, long bytes) {
            if (progress.cancelled()) {
                throw new CancellationException("The import was cancelled");
            }
            long counted = Math.min(bytes, file.size() - doneByFile.getOrDefault(file.name(), 0L));
            doneByFile.merge(file.name(), counted, Long::sum);
            doneBytes = Math.min(totalBytes, doneBytes + counted);
            progress.update(file.name(), doneBytes, totalBytes);
        }
    }
}

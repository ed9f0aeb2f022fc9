package pgverdict.analysis.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reason for doubt.
 *
 * @param runs the ids of the runs concerned
 * @param message what was seen, with the numbers; it leaves the cell unnamed, so that equal messages can be folded
 * @param advice what to do next
 * @param span the part of a run's time series that is concerned
 */
public record Finding(
        String id,
        Severity severity,
        List<String> runs,
        String message,
        String advice,
        @Nullable Span span) {
    /** Seconds from the run's start. */
    public record Span(double from, double to) {}

    public Finding {
        runs = List.copyOf(runs);
    }

    public Finding(String id, Severity severity, List<String> runs, String message, String advice) {
        this(id, severity, runs, message, advice, null);
    }

    public boolean suspicious() {
        return severity == Severity.SUSPICIOUS;
    }
}

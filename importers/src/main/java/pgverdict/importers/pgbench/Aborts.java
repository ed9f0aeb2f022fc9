package pgverdict.importers.pgbench;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.console.Numbers;

/** An aborted run prints a summary that looks normal, and the notice goes to stderr, which is often not kept. */
final class Aborts {
    private static final double LEAST_SHARE_OF_DURATION = 0.9;

    /** A throttled run may end this many mean gaps early, because no client has a transaction due in time. */
    private static final double THROTTLED_GAPS = 8;

    private Aborts() {}

    /** Null if the run seems to have finished. */
    static @Nullable String reason(Output output) {
        if (output.abortReason != null) {
            return output.abortReason;
        }
        BigDecimal planned = Numbers.after(output.text(Field.PROCESSED).replace(",", ""), "/");
        long ended = output.count(Field.PROCESSED) + output.count(Field.FAILED) + output.count(Field.SKIPPED);
        boolean failuresCut =
                !output.has(Field.FAILED) && output.text(Field.LATENCY).contains("failures");
        if (planned != null && ended < planned.longValue() && !failuresCut) {
            return "only " + ended + " of " + planned + " transactions ran";
        }
        double elapsed = output.elapsedSeconds();
        double slack = 0.5 + output.count(Field.CONNECTION_TIME) / 1000.0;
        if (output.has(Field.LAG)) {
            slack += THROTTLED_GAPS * Math.max(1, output.count(Field.THREADS)) * elapsed / Math.max(1, ended);
        }
        // Without the time spent connecting, a run may look short that was not.
        boolean wholeTime =
                output.has(Field.TPS_INCLUDING) || !output.text(Field.TPS).contains("excluding");
        long duration = output.count(Field.DURATION);
        return wholeTime && elapsed + slack < LEAST_SHARE_OF_DURATION * duration
                ? "it ended after " + Numbers.plain(Math.rint(elapsed * 10) / 10) + " s of " + duration + " s"
                : null;
    }
}

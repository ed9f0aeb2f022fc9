package pgverdict.analysis.result;

import org.jspecify.annotations.Nullable;

/**
 * One side's runs in three numbers.
 *
 * @param n for a published mean, its published count, or 1 if it has none
 * @param sd null for one run, and for a mean that was published without it
 */
public record Sample(int n, double mean, @Nullable Double sd) {
    /** The run-to-run variation as a share of the mean. */
    public @Nullable Double noise() {
        return sd == null || mean == 0 ? null : Double.valueOf(sd / Math.abs(mean));
    }
}

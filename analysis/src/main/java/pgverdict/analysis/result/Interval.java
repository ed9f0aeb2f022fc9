package pgverdict.analysis.result;

import org.jspecify.annotations.Nullable;

/**
 * The range of ratios that the data do not rule out.
 *
 * @param high null when there is no upper end, because the baseline's own mean cannot be told from zero
 */
public record Interval(double low, @Nullable Double high) {
    public boolean contains(double ratio) {
        return low <= ratio && (high == null || ratio <= high);
    }
}

package pgverdict.analysis.result;

import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Ids;

/**
 * The tests behind a verdict.
 *
 * @param welch plain Welch on all runs, always shown; null when neither side varies
 * @param paired on the complete blocks, when there are two or more
 * @param pairs the number of complete blocks
 * @param deciding the test that {@code method} names
 * @param interval the inversion of the deciding test, at level 1 − alpha, not adjusted for other cells
 * @param pAdjusted the deciding test's p, adjusted over the metric's tested comparisons
 */
public record Evidence(
        Method method,
        @Nullable TTest welch,
        @Nullable TTest paired,
        int pairs,
        TTest deciding,
        @Nullable Interval interval,
        double pAdjusted) {
    public enum Method {
        WELCH,
        /** Welch's t with df = smaller n − 1, used when one side has at least twice the other's runs. */
        WELCH_CONSERVATIVE,
        PAIRED;

        public String id() {
            return Ids.of(this);
        }
    }
}

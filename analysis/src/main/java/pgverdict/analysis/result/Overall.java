package pgverdict.analysis.result;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.model.OrderedMaps;

/**
 * One metric and one candidate over all cells. It has no verdict.
 *
 * @param all null when no cell has a positive ratio
 * @param withoutSuspicious null when no cell is suspicious, or all are
 * @param verdicts how many cells have each verdict; one that no cell has is absent
 * @param cellsAgree false when the mean would hide a cell; then it must not lead
 * @param best the cell with the best ratio, or the highest where the metric has no direction
 * @param noise the median run-to-run variation of the sides, as a share of the mean; null with single runs
 */
public record Overall(
        Metric metric,
        String candidate,
        @Nullable Mean all,
        @Nullable Mean withoutSuspicious,
        Map<Verdict, Integer> verdicts,
        int suspiciousCells,
        boolean cellsAgree,
        Comparison best,
        Comparison worst,
        @Nullable Double noise) {
    /**
     * The geometric mean of cells' ratios. From 5 cells up, low and high are a t-interval over the cells and p is
     * known; otherwise they are the range of the ratios.
     */
    public record Mean(
            int cells,
            double ratio,
            double low,
            double high,
            @Nullable Double p) {
        public boolean isRange() {
            return p == null;
        }
    }

    public Overall {
        verdicts = OrderedMaps.copyOf(verdicts);
    }

    public int comparisons() {
        return verdicts.values().stream().mapToInt(Integer::intValue).sum();
    }
}

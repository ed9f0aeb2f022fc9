package pgverdict.analysis.model;

import java.util.List;

/**
 * A source's own ratio. It is never data: it points to the baseline, and is checked against the numbers beside it.
 *
 * @param printed as the source has it: "+0.18%", "42,000x slower"
 * @param low the least candidate ÷ baseline that would be printed so
 * @param high the greatest; infinite for "4.5x+"
 */
public record StatedRatio(
        Source source, String metric, String printed, double low, double high, Side baseline, Side candidate) {
    /**
     * One of the two numbers that the ratio relates.
     *
     * @param figure as printed in the same table, be it a run's value, a mean, a median or a best run
     */
    public record Side(Measurement figure, List<String> runIds) {
        public Side {
            runIds = List.copyOf(runIds);
        }
    }
}

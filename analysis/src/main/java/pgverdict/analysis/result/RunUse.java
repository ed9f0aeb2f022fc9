package pgverdict.analysis.result;

import pgverdict.analysis.model.Ids;
import pgverdict.analysis.model.Run;

/**
 * What became of one run.
 *
 * @param run after renames and the trim, with the metrics that the analysis derived
 * @param reason why it is not compared, or empty
 */
public record RunUse(Run run, Use use, String reason) {
    public enum Use {
        COMPARED,
        FILTERED,
        EXCLUDED,
        WARM_UP,
        ABORTED,
        /** It lacks the compared label, or the time series that a trim needs. */
        UNUSABLE;

        public String id() {
            return Ids.of(this);
        }
    }
}

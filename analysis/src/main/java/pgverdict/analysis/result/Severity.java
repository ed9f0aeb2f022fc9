package pgverdict.analysis.result;

import pgverdict.analysis.model.Ids;

/** In rising order. */
public enum Severity {
    NOTE,
    CAUTION,
    SUSPICIOUS;

    public String id() {
        return Ids.of(this);
    }
}

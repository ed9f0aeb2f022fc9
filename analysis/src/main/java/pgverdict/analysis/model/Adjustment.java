package pgverdict.analysis.model;

/** How p-values are adjusted for the number of comparisons of one metric. */
public enum Adjustment {
    HOLM,
    /** Benjamini and Hochberg's false discovery rate. */
    BH,
    NONE;

    public String id() {
        return Ids.of(this);
    }
}

package pgverdict.importers.table.words;

/** What a number says about a set of runs. Of those that can stand in for the runs, the better comes first. */
public enum Statistic {
    MEAN,
    MEDIAN,
    /** A figure beside the runs that does not say what it is. */
    ESTIMATE,
    MAX,
    MIN,
    SD,
    N,
    /** A sum, an error or a range: nothing that a comparison can use. */
    OTHER;

    public boolean locatesRuns() {
        return compareTo(MIN) <= 0;
    }
}

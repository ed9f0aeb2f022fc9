package pgverdict.analysis.model;

/** Only {@link #OK} runs are compared; the others stay visible. */
public enum Status {
    OK,
    WARM_UP,
    ABORTED;

    public String id() {
        return Ids.of(this);
    }
}

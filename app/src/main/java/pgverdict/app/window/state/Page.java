package pgverdict.app.window.state;

/** The tabs of an open study, in their order. */
public enum Page {
    OVERVIEW("Overview"),
    EVIDENCE("Evidence"),
    RUNS("Runs"),
    LATENCY("Latency"),
    FINDINGS("Findings"),
    FIGURES("Figures"),
    SOURCES("Sources");

    private final String title;

    Page(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}

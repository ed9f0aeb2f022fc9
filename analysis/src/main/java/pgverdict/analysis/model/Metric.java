package pgverdict.analysis.model;

/**
 * What a metric's name means. {@link Metrics#named} gives one for any name.
 *
 * @param title for headings and sentences; starts in lower case unless it is an abbreviation
 * @param unit empty for counts and where the title says it all
 */
public record Metric(String name, String title, String unit, Kind kind, Direction direction) {
    public enum Kind {
        THROUGHPUT,
        WAL,
        LATENCY,
        OTHER
    }

    public enum Direction {
        HIGHER_IS_BETTER,
        LOWER_IS_BETTER,
        UNKNOWN
    }

    private static final String NO_UNIT = "relative";

    /** True for WAL per transaction where run lengths or WAL's unit are unknown: only its ratios mean anything. */
    public boolean ratioOnly() {
        return unit.equals(NO_UNIT);
    }

    public Metric asRatioOnly() {
        return new Metric(name, title, NO_UNIT, kind, direction);
    }

    /** Throughput and latency: the metrics that a disturbed machine moves. */
    public boolean measuresSpeed() {
        return kind == Kind.THROUGHPUT || kind == Kind.LATENCY;
    }
}

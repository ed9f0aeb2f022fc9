package pgverdict.analysis.model;

/** Something that the user should know about how the input was read. The message gives the cause and the remedy. */
public record Problem(Source source, Kind kind, String message) {
    public enum Kind {
        /** Looks like results, or was asked for, but could not be read. */
        ERROR,
        /** Was read, on a guess or a judgement that the user may want to override. */
        NOTE,
        /** Holds no results, and was passed over. */
        SKIPPED;

        public String id() {
            return Ids.of(this);
        }
    }

    public static Problem error(Source source, String message) {
        return new Problem(source, Kind.ERROR, message);
    }

    public static Problem note(Source source, String message) {
        return new Problem(source, Kind.NOTE, message);
    }

    public static Problem skipped(Source source, String message) {
        return new Problem(source, Kind.SKIPPED, message);
    }
}

package pgverdict.analysis.result;

/**
 * The variant that the others are measured against, and why it is that one.
 *
 * @param byAlphabet it comes first, or its series has its order, only because names are sorted
 * @param unfiltered the baseline if no filter hid a variant; charts keep their colours by it
 */
public record Baseline(String value, Reason reason, boolean byAlphabet, String unfiltered) {
    public Baseline(String value, Reason reason, boolean byAlphabet) {
        this(value, reason, byAlphabet, value);
    }

    public Baseline(String value, Reason reason) {
        this(value, reason, false);
    }

    public enum Reason {
        CHOSEN("as chosen"),
        DECLARED("as the source says"),
        STATED_RATIO("as the source's own ratios imply"),
        NAME("going by its name"),
        FIRST("as it comes first"),
        /** It starts a series in which each variant is measured against the one before. */
        PREVIOUS("as it starts the series");

        private final String phrase;

        Reason(String phrase) {
            this.phrase = phrase;
        }

        public String phrase() {
            return phrase;
        }
    }
}

package pgverdict.analysis.result;

/** The variant that the others are measured against, and why it is that one. */
public record Baseline(String value, Reason reason) {
    public enum Reason {
        CHOSEN("as chosen"),
        DECLARED("as the source says"),
        STATED_RATIO("as the source's own ratios imply"),
        NAME("going by its name"),
        FIRST("as it comes first");

        private final String phrase;

        Reason(String phrase) {
            this.phrase = phrase;
        }

        public String phrase() {
            return phrase;
        }
    }
}

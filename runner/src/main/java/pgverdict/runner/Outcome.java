package pgverdict.runner;

import java.util.List;

/**
 * How a live run ended.
 *
 * @param messages for the user, a sentence or two each: why it was refused or failed, or what it has to add
 * @param hasResults whether the result folder holds a run, and so can be opened
 */
public record Outcome(Kind kind, List<String> messages, boolean hasResults) {
    public enum Kind {
        /** Every run was made, though some may have aborted. */
        FINISHED,
        /** On request. It can be resumed. */
        STOPPED,
        /** Before any long work, and with nothing written. */
        REFUSED,
        /** It could not go on, or a variant was left with no result in some cell. */
        FAILED
    }

    public Outcome {
        messages = List.copyOf(messages);
    }
}

package pgverdict.analysis;

/** A choice names a label, value or metric that the data lack. The message is for the user, and lists what there is. */
public final class InvalidChoiceException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InvalidChoiceException(String message) {
        super(message);
    }
}

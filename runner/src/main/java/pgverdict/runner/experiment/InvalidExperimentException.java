package pgverdict.runner.experiment;

/** An experiment that cannot be read. The message, for the user, has a line for each fault, with its place. */
public final class InvalidExperimentException extends RuntimeException {
    private static final long serialVersionUID = 1;

    InvalidExperimentException(String message) {
        super(message);
    }
}

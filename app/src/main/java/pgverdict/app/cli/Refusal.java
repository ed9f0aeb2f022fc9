package pgverdict.app.cli;

/** Ends a command with a message for the user and {@link ExitCode#UNUSABLE}. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message);
    }
}

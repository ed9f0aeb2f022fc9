package pgverdict.runner.system;

import java.io.IOException;
import pgverdict.importers.input.Failures;

/** Something that a live run needs has failed. The message gives the user the cause, with no password. */
public final class RunFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RunFailure(String message) {
        super(message);
    }

    public RunFailure(String what, IOException cause) {
        super(what + ": " + Failures.cause(cause) + ".", cause);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}

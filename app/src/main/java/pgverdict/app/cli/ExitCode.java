package pgverdict.app.cli;

/** Scripts depend on these. */
final class ExitCode {
    static final int DONE = 0;

    /** A {@code --fail-on} condition holds. Nothing else may give this code. */
    static final int CONDITION_HOLDS = 1;

    /** Bad usage, or nothing usable in the input. */
    static final int UNUSABLE = 2;

    static final int LIVE_RUN_FAILED = 3;

    private ExitCode() {}
}

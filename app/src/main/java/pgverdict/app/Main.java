package pgverdict.app;

import pgverdict.app.cli.Cli;
import pgverdict.app.cli.Console;
import pgverdict.importers.study.Study;

/** The program's entry. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Cli.run(Console.ofThisProcess(), Main::openWindow, arguments));
    }

    /** A method of its own, so that JavaFX is loaded only when it is called. */
    private static void openWindow(Study study) {
        throw new UnsupportedOperationException("this build has no window for " + study.paths());
    }
}

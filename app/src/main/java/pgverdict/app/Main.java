package pgverdict.app;

import java.util.List;
import pgverdict.app.cli.Cli;
import pgverdict.app.cli.Console;
import pgverdict.app.window.Window;
import pgverdict.study.Study;

/** The program's entry. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        boolean debug = List.of(arguments).contains("--debug");
        System.exit(Cli.execute(Console.ofThisProcess(), study -> openWindow(study, debug), arguments));
    }

    /** A method of its own, so that JavaFX is loaded only when it is called. */
    private static void openWindow(Study study, boolean debug) {
        Window.launch(study, debug);
    }
}

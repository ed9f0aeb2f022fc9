package pgverdict.app.window.state;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Where work runs. Tests of view models pass executors that run at once. */
public record Threads(Executor background, Executor ui) {
    public static final Threads DIRECT = new Threads(Runnable::run, Runnable::run);

    /** The background threads are daemons, so that a long import never holds up closing the window. */
    public static Threads around(Executor ui) {
        return new Threads(
                Executors.newCachedThreadPool(task -> {
                    Thread thread = new Thread(task, "pgverdict-background");
                    thread.setDaemon(true);
                    return thread;
                }),
                ui);
    }
}

package pgverdict.runner.internal.slices;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import pgverdict.runner.system.RunFailure;

/** Sends the signals that Java cannot. One shell serves a whole block, since a process for each would take a turn's time. */
public final class Signaller implements AutoCloseable {
    private static final String SCRIPT =
            "trap '' INT; while read -r signal pid; do kill -s \"$signal\" \"$pid\" 2>/dev/null; echo; done";

    private final Process shell;

    public Signaller() throws IOException {
        shell = new ProcessBuilder("/bin/sh", "-c", SCRIPT, "pgverdict-signals").start();
    }

    /** Returns once it is sent. A process that has ended is left alone, since its id may be another's by now. */
    void send(String signal, ProcessHandle process) {
        try {
            if (process.isAlive()) {
                shell.getOutputStream()
                        .write((signal + " " + process.pid() + "\n").getBytes(StandardCharsets.US_ASCII));
                shell.getOutputStream().flush();
                if (shell.getInputStream().read() < 0) {
                    throw new IOException("its shell has ended");
                }
            }
        } catch (IOException failure) {
            throw new RunFailure("pgbench cannot be held or resumed", failure);
        }
    }

    @Override
    public void close() {
        // It also ends with its input, should we die first.
        shell.destroyForcibly().onExit().join();
    }
}

package pgverdict.runner.system;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** A process of ours. Closing it ends it, with all that it started. */
public final class Child implements AutoCloseable {
    private static final Duration GRACE = Duration.ofSeconds(3);
    private static final int SIGNAL_BASE = 128;
    private static final int LAST_SIGNAL = 31;

    private final Process process;
    private final Watchdog watchdog;
    private final boolean leadsGroup;
    private long serverPid;

    Child(Process process, Watchdog watchdog, boolean leadsGroup) {
        this.process = process;
        this.watchdog = watchdog;
        this.leadsGroup = leadsGroup;
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** False if it is still running after that long. */
    public boolean ended(Duration limit) {
        return Programs.ended(process, limit);
    }

    public boolean succeeded() {
        return !process.isAlive() && process.exitValue() == 0;
    }

    /** Goes on from its name, once it has ended. */
    public String ending() {
        int code = process.exitValue();
        return code > SIGNAL_BASE && code <= SIGNAL_BASE + LAST_SIGNAL
                ? "was killed by signal " + (code - SIGNAL_BASE)
                : "ended with exit code " + code;
    }

    /** Names the postmaster: this process, or one below it if a prefix forks. */
    public void isServer(long pid) {
        serverPid = pid;
        watchdog.watchServer(pid);
    }

    public void signalServer(String signal) {
        if (process.isAlive()) {
            signal(signal, serverPid == 0 ? process.pid() : serverPid);
        }
    }

    /** Java itself can send only SIGTERM and SIGKILL, and neither to a group. */
    static void signal(String signal, long pid) {
        Programs.ask(List.of("/bin/sh", "-c", "kill -s \"$1\" -- \"$2\"", "kill", signal, Long.toString(pid)));
    }

    @Override
    public void close() {
        if (process.isAlive()) {
            List<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .toList();
            family.forEach(ProcessHandle::destroy);
            ended(GRACE);
            family.forEach(ProcessHandle::destroyForcibly);
            ended(GRACE);
        }
        if (leadsGroup) {
            signal("KILL", -process.pid());
        }
        watchdog.forget(process.pid());
        watchdog.forget(serverPid);
    }
}

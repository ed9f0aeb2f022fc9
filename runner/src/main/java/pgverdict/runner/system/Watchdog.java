package pgverdict.runner.system;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A small process that outlives a {@code kill -9} of ours, just long enough to stop what we started. */
final class Watchdog implements AutoCloseable {
    private final Set<Long> servers = new TreeSet<>();
    private final Set<Long> others = new TreeSet<>();
    private final Process process;

    /** It is told process ids and nothing else. */
    Watchdog(List<String> detach) throws IOException {
        List<String> command = new ArrayList<>(detach);
        try (InputStream script = Objects.requireNonNull(Watchdog.class.getResourceAsStream("watchdog.sh"))) {
            command.addAll(List.of(
                    "/bin/sh", "-c", new String(script.readAllBytes(), StandardCharsets.UTF_8), "pgverdict-watchdog"));
        }
        process = new ProcessBuilder(command).directory(new File("/")).start();
    }

    void watch(long pid) {
        others.add(pid);
        tell();
    }

    /** A server is stopped with SIGQUIT, which frees its shared memory and does not wait for clients. */
    void watchServer(long pid) {
        servers.add(pid);
        tell();
    }

    void forget(long pid) {
        servers.remove(pid);
        others.remove(pid);
        if (process.isAlive()) {
            tell();
        }
    }

    private void tell() {
        try {
            process.getOutputStream()
                    .write((joined(servers) + ":" + joined(others) + "\n").getBytes(StandardCharsets.US_ASCII));
            process.getOutputStream().flush();
        } catch (IOException failure) {
            throw new RunFailure("The watchdog process, which cleans up after a crash, has ended", failure);
        }
    }

    private static String joined(Set<Long> pids) {
        return pids.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        Programs.ended(process, Duration.ofSeconds(15));
    }
}

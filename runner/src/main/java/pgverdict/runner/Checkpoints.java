package pgverdict.runner;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.wording.Figures;
import pgverdict.runner.server.Counters;
import pgverdict.runner.server.Postmaster;
import pgverdict.runner.system.RunFailure;

/** Notes when checkpoints begin during a run: from the server's log where we have it, else by asking once a second. */
final class Checkpoints {
    private static final Pattern STARTING = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d) (\\d\\d:\\d\\d:\\d\\d\\.\\d{3}) GMT .{0,200}LOG: {2}checkpoint starting");

    private final Counters counters;
    private final @Nullable Path log;
    private final List<Instant> seen = new ArrayList<>();
    private OptionalLong count;
    private Instant asked = Instant.now();

    Checkpoints(Counters counters, Optional<Postmaster> server) {
        this.counters = counters;
        log = counters.logsCheckpoints() ? server.map(Postmaster::log).orElse(null) : null;
        count = log == null ? counters.checkpoints() : OptionalLong.empty();
    }

    /** May be called often. */
    void poll() {
        if (count.isPresent() && Duration.between(asked, Instant.now()).toSeconds() >= 1) {
            ask(Instant.now());
        }
    }

    private void ask(Instant now) {
        asked = now;
        long before = count.orElse(0);
        try {
            count = counters.checkpoints();
        } catch (RunFailure serverGone) {
            // The load tool is about to report it, and better.
            count = OptionalLong.empty();
        }
        for (long i = before; i < count.orElse(0); i++) {
            seen.add(now);
        }
    }

    /** None if checkpoints cannot be seen. Times are a side's own, where so many {@code sides} took turns. */
    Map<String, String> details(Instant start, Instant end, int sides) {
        if (log != null) {
            readLog(log);
        } else if (count.isPresent()) {
            ask(end);
        }
        if (log == null && count.isEmpty()) {
            return Map.of();
        }
        List<String> times = seen.stream()
                .filter(time -> !time.isBefore(start) && !time.isAfter(end))
                .map(time -> Figures.fixed(Duration.between(start, time).toMillis() / 1000.0 / sides, 1))
                .toList();
        Map<String, String> details = new LinkedHashMap<>();
        details.put(Details.CHECKPOINTS, Integer.toString(times.size()));
        if (!times.isEmpty()) {
            details.put(Details.CHECKPOINT_TIMES_S, String.join(",", times));
        }
        return details;
    }

    private void readLog(Path file) {
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            lines.map(STARTING::matcher)
                    .filter(Matcher::lookingAt)
                    .forEach(line -> seen.add(Instant.parse(line.group(1) + "T" + line.group(2) + "Z")));
        } catch (IOException failure) {
            throw new RunFailure("the server's log cannot be read", failure);
        }
    }
}

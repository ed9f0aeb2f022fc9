package pgverdict.importers.pgbench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.RunBuilder;
import pgverdict.analysis.model.Script;
import pgverdict.analysis.model.Status;
import pgverdict.importers.console.Numbers;
import pgverdict.importers.console.PrintedRuns;
import pgverdict.importers.console.Section;
import pgverdict.importers.console.Timestamps;
import pgverdict.importers.format.Reading;

/** Makes a run of an output that has a result. */
final class SummaryRun {
    static final String LAG_AVG_MS = "lag_avg_ms";
    static final String LAG_MAX_MS = "lag_max_ms";
    static final String RETRIES = "retries";

    private static final String SERVER = ", server ";
    private static final List<Map.Entry<Field, String>> DETAILS = List.of(
            Map.entry(Field.THREADS, Details.THREADS),
            Map.entry(Field.DURATION, Details.DURATION_S),
            Map.entry(Field.PER_CLIENT, Details.TRANSACTIONS_PER_CLIENT),
            Map.entry(Field.MAX_TRIES, Details.MAX_TRIES),
            Map.entry(Field.PARTITIONS, "partitions"),
            Map.entry(Field.FAILED, Details.FAILED),
            Map.entry(Field.SERIALIZATION_FAILURES, "serialization_failures"),
            Map.entry(Field.DEADLOCK_FAILURES, "deadlock_failures"),
            Map.entry(Field.OTHER_FAILURES, "other_failures"),
            Map.entry(Field.RETRIED, Details.RETRIED),
            Map.entry(Field.RETRIES, RETRIES),
            Map.entry(Field.SKIPPED, Details.SKIPPED),
            Map.entry(Field.LATE, Details.LATENCY_LIMIT_MS),
            Map.entry(Field.STDDEV, "latency_stddev_ms"),
            Map.entry(Field.CONNECTION_TIME, "initial_connection_ms"),
            Map.entry(Field.RECONNECTION_TIME, "connection_avg_ms"));

    private static final Set<Field> SET_UP = Set.of(Field.THREADS, Field.PARTITIONS, Field.MAX_TRIES, Field.LATE);

    private final Output output;
    private final Reading reading;
    private final RunBuilder run;
    private final Map<String, String> setUp = new LinkedHashMap<>();
    private final List<Workloads.Part> workload;

    SummaryRun(Output output, Reading reading) {
        this.output = output;
        this.reading = reading;
        run = PrintedRuns.runAt(output.source()).detail(Details.TOOL, PgbenchFormat.TOOL);
        workload = Workloads.of(output);
    }

    Section section() {
        output.otherSources.forEach(run::source);
        versions();
        labels();
        Measurement tps = metrics();
        details();
        String reason = Aborts.reason(output);
        if (reason != null) {
            run.status(Status.ABORTED).detail(Details.ABORT_REASON, reason);
        }
        if (!output.progress.isEmpty()) {
            run.series(output.progress.series(output.countsSkipped()));
        }
        run.scripts(scripts());
        if (output.command != null) {
            setUp.putAll(output.command.setUp());
        }
        if (output.has(Field.TYPE) && output.has(Field.THREADS)) {
            printedSetUp();
        }
        // A round or tiny figure could come twice by chance.
        String fingerprint =
                tps.value() >= 1 && tps.value() != Math.rint(tps.value()) ? Double.toString(tps.value()) : "";
        return new Section(run.build(), output.above, output.prefix, setUp, fingerprint);
    }

    /** Options that show in a whole summary and change what is measured. */
    private void printedSetUp() {
        for (Map.Entry<Field, String> detail : DETAILS) {
            if (SET_UP.contains(detail.getKey())) {
                setUp.put(detail.getValue(), Long.toString(output.count(detail.getKey())));
            }
        }
        setUp.put(Details.RECONNECT, reconnects() ? "yes" : "no");
        setUp.put(Details.RATE_LIMITED, output.has(Field.LAG) ? "yes" : "no");
    }

    private void versions() {
        String banner = output.text(Field.BANNER);
        if (banner.isEmpty()) {
            return;
        }
        // The server is named only when its version differs from pgbench's.
        int server = banner.indexOf(SERVER);
        String tool = firstWord(banner);
        String serverVersion = server < 0 ? tool : firstWord(banner.substring(server + SERVER.length()));
        run.detail(Details.TOOL_VERSION, tool).detail(Details.SERVER_VERSION, serverVersion);
        setUp.put(Details.SERVER_VERSION, serverVersion);
    }

    private static String firstWord(String text) {
        int end = 0;
        while (end < text.length() && " ,()`*\"".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return text.substring(0, end);
    }

    private void labels() {
        if (!workload.isEmpty()) {
            run.label(Labels.WORKLOAD, Workloads.name(workload));
        }
        // With custom scripts alone pgbench never asks the database, and prints 1 unless it is given -s.
        boolean asked = workload.stream().anyMatch(part -> Workloads.builtIn(part.script()) != null);
        boolean scaleKnown = asked || output.count(Field.SCALE) > 1 || (workload.isEmpty() && !output.has(Field.SCALE));
        label(Labels.SCALE, scaleKnown ? output.number(Field.SCALE) : null, asked ? "" : CommandLine.SCALE);
        label(Labels.CLIENTS, output.number(Field.CLIENTS), CommandLine.CLIENTS);
        CommandLine command = output.command;
        if (command != null && !output.has(Field.CLIENTS) && !command.has(CommandLine.CLIENTS)) {
            run.label(Labels.CLIENTS, "1");
        }
        String mode = output.has(Field.MODE) || command == null ? firstWord(output.text(Field.MODE)) : command.mode();
        if (!mode.isEmpty()) {
            run.label(Labels.MODE, mode);
        }
        label(Labels.RATE, null, CommandLine.RATE);
        if (workload.size() == 1 && !asked && !workload.get(0).script().startsWith("/dev/")) {
            setUp.put("script", workload.get(0).script().replaceFirst("^\\./", ""));
        }
    }

    private void label(String name, @Nullable BigDecimal printed, String option) {
        BigDecimal value = printed == null && output.command != null ? output.command.number(option) : printed;
        if (value != null) {
            run.label(name, Numbers.plain(value));
        }
    }

    private boolean reconnects() {
        return output.has(Field.RECONNECTION_TIME)
                || output.text(Field.TPS).contains("reconnection")
                || (output.command != null && output.command.has(CommandLine.CONNECT));
    }

    private Measurement metrics() {
        BigDecimal including = output.number(Field.TPS_INCLUDING);
        BigDecimal excluding = output.number(Field.TPS);
        // With -C, "excluding connections" is a rate that never happened.
        BigDecimal printed = including != null && (excluding == null || reconnects()) ? including : excluding;
        Measurement tps = Measurement.printed(Objects.requireNonNull(printed));
        if (including != null
                && excluding != null
                && output.command == null
                && output.elapsedSeconds() > 1.5
                && excluding.doubleValue() > 1.2 * including.doubleValue()) {
            note("The two tps lines are far apart, as they are with -C. The one excluding connections was taken;"
                    + " if -C was used, put the command line above the output and the other one will be.");
        }
        if (output.countsSkipped()) {
            tps = tps.times((double) output.successes() / output.count(Field.PROCESSED));
            note("pgbench 9.6 and 10 count skipped transactions as processed. The " + output.count(Field.SKIPPED)
                    + " skipped ones were taken out of the count and the TPS.");
        }
        run.metric(Metrics.TPS, tps);
        BigDecimal latency = output.number(Field.LATENCY);
        if (latency != null && latency.signum() > 0) {
            Measurement mean = Measurement.printed(latency);
            boolean measured = output.has(Field.STDDEV) || output.has(Field.LAG);
            run.metric(Metrics.LATENCY_AVG_MS, measured ? mean : mean.asDerived());
        }
        if (output.number(Field.PROCESSED) != null) {
            run.metric(Metrics.TRANSACTIONS, Measurement.exact((double) output.successes()));
        }
        return tps;
    }

    private void details() {
        for (Map.Entry<Field, String> detail : DETAILS) {
            detail(detail.getValue(), output.number(detail.getKey()));
        }
        CommandLine command = output.command;
        if (command != null && !output.has(Field.DURATION) && !output.has(Field.PER_CLIENT)) {
            detail(Details.DURATION_S, command.number("time"));
        }
        double elapsed = output.elapsedSeconds();
        if (!Double.isNaN(elapsed)) {
            run.detail(Details.ELAPSED_S, Numbers.plain(elapsed));
        }
        detail("late", Numbers.after(output.text(Field.LATE), "limit:"));
        detail(LAG_AVG_MS, Numbers.after(output.text(Field.LAG), "avg"));
        detail(LAG_MAX_MS, Numbers.after(output.text(Field.LAG), "max"));
        flag(Details.RATE_LIMITED, output.has(Field.LAG) || (command != null && command.has(CommandLine.RATE)));
        flag(Details.RECONNECT, reconnects());
        flag(
                Details.UPDATES_BRANCHES,
                workload.stream().anyMatch(part -> Workloads.TPCB_LIKE.equals(Workloads.builtIn(part.script()))));
        if (output.has(Field.PARTITION_METHOD)) {
            run.detail("partition_method", firstWord(output.text(Field.PARTITION_METHOD)));
        }
        long millis = Double.isNaN(elapsed) ? 0 : Math.round(Math.min(elapsed, 1e9) * 1000);
        output.progress
                .start()
                .or(() -> Timestamps.find(output.prefix).map(end -> end.minusMillis(millis)))
                .or(() -> Timestamps.above(output.above))
                .ifPresent(start -> run.detail(Details.START_TIME, start.toString()));
    }

    private List<Script> scripts() {
        List<Script> scripts = new ArrayList<>();
        for (ScriptBlock block : output.scripts) {
            if (!block.name.isEmpty()) {
                scripts.add(block.toScript(Workloads.scriptName(block.name)));
            } else if (block.hasStatements()) {
                boolean named = workload.size() == output.scripts.size();
                scripts.add(block.toScript(
                        named
                                ? Workloads.scriptName(
                                        workload.get(scripts.size()).script())
                                : "script " + (scripts.size() + 1)));
            }
        }
        return scripts;
    }

    private void detail(String name, @Nullable BigDecimal value) {
        if (value != null) {
            run.detail(name, Numbers.plain(value));
        }
    }

    private void flag(String name, boolean set) {
        if (set) {
            run.detail(name, "true");
        }
    }

    private void note(String message) {
        reading.add(Problem.note(output.source(), message));
    }
}

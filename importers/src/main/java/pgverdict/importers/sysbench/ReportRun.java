package pgverdict.importers.sysbench;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.LatencyHistogram;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.RunBuilder;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.Status;
import pgverdict.analysis.model.TimeSeries;
import pgverdict.importers.console.Numbers;
import pgverdict.importers.console.PrintedRuns;
import pgverdict.importers.console.Section;
import pgverdict.importers.console.ShellCommand;
import pgverdict.importers.console.Timestamps;
import pgverdict.importers.input.Passwords;
import pgverdict.importers.sysbench.Report.Kind;

/** Makes a run of a report that has its {@code transactions:} line. */
final class ReportRun {
    /** sysbench reads percentiles from buckets this far apart, so a smaller difference cannot show. */
    private static final double BUCKET_WIDTH = 0.018;

    private static final Pattern WORKLOAD =
            Pattern.compile("(?:--test=)?(?:\\S*/)?(?:((?:oltp|select|bulk|tpcc)\\w*)(?:\\.lua)?|(\\w+)\\.lua)");
    private static final Pattern NO_SET_UP =
            Pattern.compile("(?:num-)?threads|rate|tx-rate|report-.*|histogram|percentile|rand-seed|test");

    private final Report report;
    private final RunBuilder run;
    private final Map<String, String> setUp = new LinkedHashMap<>();

    ReportRun(String path, Report report) {
        this.report = report;
        run = PrintedRuns.runAt(new Source(path, report.resultLine)).detail(Details.TOOL, "sysbench");
    }

    Section section() {
        if (report.command != null) {
            command(report.command);
        }
        // Nothing else in the output tells one workload from another.
        if (report.has(Kind.READ) && report.has(Kind.WRITE)) {
            boolean reads = !report.text(Kind.READ, 0).equals("0");
            boolean writes = !report.text(Kind.WRITE, 0).equals("0");
            setUp.put(Labels.WORKLOAD, reads == writes ? "read-write" : reads ? "read-only" : "write-only");
        }
        labelsAndDetails();
        run.metric(Metrics.TPS, Measurement.printed(new BigDecimal(report.text(Kind.TRANSACTIONS, 1))));
        latencies();
        run.metric(Metrics.TRANSACTIONS, Measurement.exact(Double.parseDouble(report.text(Kind.TRANSACTIONS, 0))));
        series();
        if (report.fatal != null) {
            run.status(Status.ABORTED).detail(Details.ABORT_REASON, report.fatal);
        }
        // Two decimals of TPS may well come twice, above all under --rate.
        String fingerprint = report.has(Kind.TIME)
                ? report.text(Kind.TRANSACTIONS, 0) + " " + report.text(Kind.TIME, 0) + " " + report.text(Kind.MAX, 0)
                : "";
        return new Section(run.build(), report.above, report.prefix, setUp, fingerprint);
    }

    private void command(ShellCommand command) {
        setUp.put(Section.OPTION, "");
        setUp.put(Section.REMARK, command.remark());
        for (String word : command.arguments()) {
            Matcher workload = WORKLOAD.matcher(word);
            int equals = word.indexOf('=');
            if (workload.matches()) {
                run.label(
                        Labels.WORKLOAD,
                        Objects.requireNonNullElse(workload.group(1), Objects.toString(workload.group(2))));
            } else if (word.startsWith("--") && equals > 0) {
                String name = word.substring(2, equals).replace('_', '-');
                String value = word.substring(equals + 1);
                if (!NO_SET_UP.matcher(name).matches() && !Passwords.isSecretName(name)) {
                    setUp.put(Section.OPTION + name, value);
                }
                if (name.matches("(?:max-)?time") && Numbers.whole(value) != null && !value.equals("0")) {
                    run.detail(Details.DURATION_S, value);
                }
            }
        }
    }

    private void labelsAndDetails() {
        if (report.has(Kind.THREADS)) {
            run.label(Labels.CLIENTS, report.text(Kind.THREADS, 0));
        }
        if (report.has(Kind.RATE)) {
            run.label(Labels.RATE, report.text(Kind.RATE, 0)).detail(Details.RATE_LIMITED, "true");
        }
        detail(Details.TOOL_VERSION, report.text(Kind.BANNER, 0));
        detail(Details.ELAPSED_S, report.text(Kind.TIME, 0));
        detail("queries_per_s", report.text(Kind.QUERIES, 1));
        // After an ignored error sysbench starts the transaction again.
        detail(Details.RETRIED, report.text(Kind.ERRORS, 0));
        detail("reconnects", report.text(Kind.RECONNECTS, 0));
        BigDecimal elapsed = report.number(Kind.TIME, 0);
        Timestamps.find(report.prefix)
                .map(end -> end.minusSeconds(elapsed == null ? 0 : Math.min(elapsed.longValue(), Integer.MAX_VALUE)))
                .or(() -> Timestamps.above(report.above))
                .ifPresent(start -> run.detail(Details.START_TIME, start.toString()));
    }

    private void detail(String name, String value) {
        if (!value.isEmpty()) {
            run.detail(name, value);
        }
    }

    private void latencies() {
        Measurement mean = milliseconds(Kind.MEAN, 0);
        if (mean != null) {
            run.metric(Metrics.LATENCY_AVG_MS, mean);
        }
        long counted =
                report.histogram.values().stream().mapToLong(Long::longValue).sum();
        // People trim the histogram's rows, and what is left says nothing.
        if (counted > 0 && Math.abs(counted / Double.parseDouble(report.text(Kind.TRANSACTIONS, 0)) - 1) < 1e-3) {
            LatencyHistogram histogram = new LatencyHistogram(
                    report.histogram.keySet().stream()
                            .mapToDouble(Double::doubleValue)
                            .toArray(),
                    report.histogram.values().stream()
                            .mapToLong(Long::longValue)
                            .toArray());
            run.latencies(histogram);
            for (String percent : List.of("50", "95", "99", "99.9")) {
                percentile(percent, Measurement.rounded(histogram.percentileMs(Double.parseDouble(percent)), 0.001));
            }
        }
        Measurement printed = milliseconds(Kind.PERCENTILE, 1);
        if (printed != null) {
            percentile(report.text(Kind.PERCENTILE, 0), printed);
        }
    }

    private void percentile(String percent, Measurement latency) {
        String name = "latency_p" + Numbers.plain(new BigDecimal(percent)).replace(".", "") + "_ms";
        run.metric(
                name, Measurement.rounded(latency.value(), Math.max(latency.step(), BUCKET_WIDTH * latency.value())));
    }

    /** Null also for 0.00, which some builds print for every percentile. */
    private @Nullable Measurement milliseconds(Kind kind, int group) {
        BigDecimal number = report.number(kind, group);
        if (number == null || number.signum() == 0) {
            return null;
        }
        boolean seconds = report.text(kind, group + 1).equals("s")
                || report.text(Kind.LATENCY, 0).equals("sec");
        return Measurement.printed(seconds ? number.scaleByPowerOfTen(3) : number);
    }

    /** An interval's latency is a percentile, so the series has none. */
    private void series() {
        if (report.tpsByTime.isEmpty()) {
            return;
        }
        double step = Double.MAX_VALUE;
        double previous = 0;
        for (double time : report.tpsByTime.keySet()) {
            step = time > previous ? Math.min(step, time - previous) : step;
            previous = time;
        }
        TimeSeries.Builder series = TimeSeries.builder();
        for (Map.Entry<Double, Double> tick :
                report.tpsByTime.tailMap(0.0, false).entrySet()) {
            series.add(tick.getKey() - step, tick.getKey(), tick.getValue(), Double.NaN);
        }
        run.series(series.build());
    }
}

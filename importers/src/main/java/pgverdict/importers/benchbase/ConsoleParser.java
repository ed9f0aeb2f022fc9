package pgverdict.importers.benchbase;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Source;
import pgverdict.importers.console.Line;
import pgverdict.importers.console.Numbers;
import pgverdict.importers.console.Timestamps;
import pgverdict.importers.console.ToolFiles;
import pgverdict.importers.console.Transcript;

/** Reads what BenchBase logs while it runs. The JDBC URL in it may hold a password, and is never read. */
final class ConsoleParser {
    private static final String NUMBER = "(\\d{1,18}(?:\\.\\d{1,30})?(?:E-?\\d{1,2})?)";

    static final Pattern RESULT =
            Pattern.compile("Results\\((?:state=(\\w+), )?nanoSeconds=(\\d{1,18}), measuredRequests=(\\d{1,18})\\) = "
                    + NUMBER + " requests/sec(?: \\(throughput\\), " + NUMBER + " requests/sec)?");

    private static final Pattern OPTION =
            Pattern.compile("\\b(Benchmark|Type|Isolation|Scale Factor|Terminals|Configuration): {2,}(\\S+)");
    private static final Pattern PHASE = Pattern.compile("\\[(Workload|Time|WarmupTime|Rate|ActiveWorkers)=([\\w.]+)]");
    private static final Pattern OUTPUT = Pattern.compile("into file: (\\S+)");
    private static final Pattern OUTCOME =
            Pattern.compile("(Completed|Aborted|Rejected|Unexpected SQL|Unknown Status) (?:Transactions|Errors)");
    private static final Pattern COUNT = Pattern.compile("/\\d+ +\\[ *(\\d{1,15})]");
    private static final Pattern LOGGED = Pattern.compile(
            "com\\.oltpbenchmark|<EMPTY>|\\[(?:INFO|WARN|DEBUG|ERROR) ?]|\\w: {2,}\\S|jdbc:|Connection Failure|^\\s+at |Exception");

    private final String path;
    private final List<Totals> runs = new ArrayList<>();
    private Totals next;
    private int phases;
    private String outcome = "";

    private ConsoleParser(String path) {
        this.path = path;
        next = new Totals(Source.wholeFile(path));
    }

    /** The last one has no result if a run was started and not finished. */
    static List<Totals> parse(String path, List<String> text) {
        ConsoleParser parser = new ConsoleParser(path);
        Transcript.of(text, piece -> piece.contains("measuredRequests=")).forEach(parser::accept);
        if (parser.phases > 0) {
            parser.runs.add(parser.next);
        }
        return parser.runs;
    }

    private void accept(Line line) {
        String text = line.text();
        Matcher result = RESULT.matcher(text);
        Matcher option = OPTION.matcher(text);
        if (result.find()) {
            result(line, result);
        } else if (option.find()) {
            option(option.group(1), option.group(2));
        } else if (text.contains("PHASE START")) {
            phase(line);
        } else if (!afterResult(text) && !LOGGED.matcher(text).find() && phases == 0) {
            next.above.add(text);
        }
    }

    private void result(Line line, Matcher result) {
        next.source = new Source(path, line.number());
        next.prefix = line.text().stripLeading().startsWith(">") ? ">" : "";
        next.state = Objects.requireNonNullElse(result.group(1), "");
        next.details.put(Details.ELAPSED_S, Numbers.plain(Double.parseDouble(result.group(2)) / 1e9));
        next.metrics.put(Metrics.TPS, Measurement.exact(Double.parseDouble(result.group(4))));
        next.metrics.put(Metrics.TRANSACTIONS, Measurement.exact(Double.parseDouble(result.group(3))));
        next.goodput = result.group(5) == null ? Double.NaN : Double.parseDouble(result.group(5));
        runs.add(next);
        next = new Totals(Source.wholeFile(path));
        phases = 0;
        outcome = "";
    }

    private void option(String name, String value) {
        switch (name) {
            case "Benchmark" -> {
                if (phases > 0) {
                    runs.add(next);
                    next = new Totals(Source.wholeFile(path));
                    phases = 0;
                }
                next.labels.put(Labels.WORKLOAD, value.toLowerCase(Locale.ROOT));
            }
            case "Scale Factor" -> next.label(Labels.SCALE, value);
            case "Terminals" -> next.label(Labels.CLIENTS, value);
            case "Isolation" -> next.fact(BenchBaseFormat.ISOLATION, value);
            case "Type" -> next.fact("database", value);
            default -> next.setUp.put("configuration", value);
        }
    }

    /** A run of several phases has no one rate or length. */
    private void phase(Line line) {
        if (phases++ > 0) {
            next.labels.remove(Labels.RATE);
            next.details.remove(Details.DURATION_S);
            return;
        }
        next.source = new Source(path, line.number());
        Timestamps.find(line.text()).ifPresent(start -> next.details.put(Details.START_TIME, start.toString()));
        PHASE.matcher(line.text()).results().forEach(field -> {
            switch (field.group(1)) {
                case "Workload" ->
                    next.labels.putIfAbsent(Labels.WORKLOAD, field.group(2).toLowerCase(Locale.ROOT));
                case "Time" -> next.details.put(Details.DURATION_S, field.group(2));
                case "WarmupTime" -> next.warmedUp = !field.group(2).equals("0");
                case "Rate" -> next.label(Labels.RATE, field.group(2));
                default -> next.label(Labels.CLIENTS, field.group(2));
            }
        });
    }

    /** The names of the files, and the counts by outcome. */
    private boolean afterResult(String text) {
        Matcher output = OUTPUT.matcher(text);
        Matcher heading = OUTCOME.matcher(text);
        Matcher count = COUNT.matcher(text);
        if (runs.isEmpty()) {
            return false;
        }
        Totals last = runs.get(runs.size() - 1);
        if (output.find()) {
            last.stem = RunFiles.stemOf(ToolFiles.nameOf(output.group(1)));
        } else if (heading.find()) {
            outcome = heading.group(1).equals("Rejected")
                    ? "retries"
                    : heading.group(1).equals("Unexpected SQL") ? Details.FAILED : "";
        } else if (count.find() && !outcome.isEmpty()) {
            last.details.merge(
                    outcome, count.group(1), (sum, more) -> Long.toString(Long.parseLong(sum) + Long.parseLong(more)));
        } else {
            return false;
        }
        return true;
    }
}

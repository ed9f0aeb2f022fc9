package pgverdict.importers.benchbase;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Source;
import pgverdict.importers.console.Line;
import pgverdict.importers.console.Numbers;
import pgverdict.importers.console.Transcript;

/** Reads {@code summary.json} pair by pair and not as a document, since people paste several into one text. */
final class SummaryParser {
    private static final Pattern PAIR = Pattern.compile(
            "\"([^\"]{1,60})\"\\s*:\\s*(?:\"([^\"]*)\"|(-?\\d{1,20}(?:\\.\\d{1,30})?(?:[Ee][-+]?\\d{1,2})?)(?=\\s*(?:[,}]|$))|\\{)");
    private static final Pattern LATENCY =
            Pattern.compile("(Average|Median|95th Percentile|99th Percentile) Latency \\((micro|milli)seconds\\)");
    private static final Pattern VERSION = Pattern.compile("\\d[\\w.]*");
    private static final Map<String, String> LATENCIES = Map.of(
            "Average",
            Metrics.LATENCY_AVG_MS,
            "Median",
            Metrics.LATENCY_P50_MS,
            "95th Percentile",
            Metrics.LATENCY_P95_MS,
            "99th Percentile",
            Metrics.LATENCY_P99_MS);

    private SummaryParser() {}

    static List<Totals> parse(String path, List<String> text) {
        List<Totals> summaries = new ArrayList<>();
        Set<String> keys = new HashSet<>();
        List<String> free = new ArrayList<>();
        List<Line> lines = Transcript.of(text, piece -> false);
        for (Line line : lines) {
            Matcher pair = PAIR.matcher(line.text());
            boolean any = false;
            while (pair.find()) {
                any = true;
                if (summaries.isEmpty() || !keys.add(pair.group(1))) {
                    summaries.add(new Totals(new Source(path, line.number())));
                    Totals started = summaries.get(summaries.size() - 1);
                    started.above.addAll(free);
                    started.prefix = line.text().stripLeading().startsWith(">") ? ">" : "";
                    keys.clear();
                    keys.add(pair.group(1));
                }
                // A number at the very end of the file has lost digits.
                boolean cut = line.number() == text.size()
                        && pair.end() == line.text().length();
                String value = cut ? null : pair.group(pair.group(2) == null ? 3 : 2);
                if (value != null) {
                    put(summaries.get(summaries.size() - 1), pair.group(1), value);
                }
            }
            if (any) {
                free.clear();
            } else {
                free.add(line.text());
            }
        }
        return summaries;
    }

    private static void put(Totals totals, String key, String value) {
        switch (key) {
            case "Benchmark Type" -> totals.labels.put(Labels.WORKLOAD, value.toLowerCase(Locale.ROOT));
            case "scalefactor" -> totals.label(Labels.SCALE, value);
            case "terminals" -> totals.label(Labels.CLIENTS, value);
            case "Final State" -> totals.state = value;
            case "isolation" -> totals.fact(BenchBaseFormat.ISOLATION, value);
            case "DBMS Type" -> totals.fact("database", value);
            case "DBMS Version" ->
                VERSION.matcher(value)
                        .results()
                        .findFirst()
                        .ifPresent(version -> totals.fact(Details.SERVER_VERSION, version.group()));
            default -> {
                if (value.matches("\\d{1,20}(?:\\.\\d{1,30})?(?:[Ee][-+]?\\d{1,2})?")) {
                    putNumber(totals, key, new BigDecimal(value));
                }
            }
        }
    }

    private static void putNumber(Totals totals, String key, BigDecimal number) {
        switch (key) {
            case Kind.THROUGHPUT_KEY -> totals.metrics.put(Metrics.TPS, Measurement.exact(number.doubleValue()));
            case "Goodput (requests/second)" -> totals.goodput = number.doubleValue();
            case "Measured Requests" ->
                totals.metrics.put(Metrics.TRANSACTIONS, Measurement.exact(number.doubleValue()));
            case "Elapsed Time (nanoseconds)" ->
                totals.details.put(Details.ELAPSED_S, Numbers.plain(number.doubleValue() / 1e9));
            case "Start timestamp (milliseconds)" ->
                totals.details.put(
                        Details.START_TIME,
                        Instant.ofEpochMilli(number.longValue()).toString());
            default -> {
                Matcher latency = LATENCY.matcher(key);
                if (latency.matches()) {
                    totals.metrics.put(
                            Objects.requireNonNull(LATENCIES.get(latency.group(1))),
                            Measurement.printed(
                                    latency.group(2).equals("micro") ? number.scaleByPowerOfTen(-3) : number));
                }
            }
        }
    }
}

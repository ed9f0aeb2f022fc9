package pgverdict.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pgverdict.analysis.Analysis;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Result;
import pgverdict.importers.Importer;
import pgverdict.importers.format.Progress;
import pgverdict.reports.chart.ChartKind;
import pgverdict.reports.data.Csv;
import pgverdict.reports.text.MailText;
import pgverdict.reports.text.Markdown;
import pgverdict.reports.text.Report;
import pgverdict.reports.text.ReportOptions;
import pgverdict.reports.text.Terminal;
import pgverdict.study.StudyFile;
import pgverdict.styles.Theme;

/** What pgverdict writes, it reads again with the same ratios: CSV exactly, and the rest to the digits shown. */
class RoundTripTest {
    private static final Path SAMPLES = Path.of(System.getProperty("pgverdict.home"), "sample-results");
    private static final String LONG = "a-build-with-a-very-long-name-that-no-mail-can-hold-in-a-table-";

    @TempDir
    Path folder;

    static Stream<String> inputs() {
        return Stream.of(
                "checksums-mailing-list",
                "checksums-speed-up",
                "full-page-writes",
                "identical-clusters",
                "slow-postgres",
                "grid",
                "candidates",
                "versions",
                "long-names",
                "awkward-labels",
                "one-cell");
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void ourOwnTablesGiveTheSameRatios(String name) throws IOException {
        Dataset dataset = dataset(name);
        Result result = Analysis.analyse(dataset, Choices.DEFAULT);
        Map<String, String> exports = new LinkedHashMap<>();
        exports.put("read.csv", Csv.runs(dataset));
        exports.put("runs.csv", Csv.runs(result));
        exports.put("comparisons.csv", Csv.comparisons(result));
        exports.put("table.md", Markdown.comparison(result));
        exports.put("mail.txt", MailText.comparison(result));
        exports.put("quoted.txt", MailText.comparison(result).replaceAll("(?m)^", "> "));
        exports.put("terminal.txt", new Terminal(Terminal.Colour.OFF, 120).comparison(result));
        Map<String, String> faults = new LinkedHashMap<>();
        for (Map.Entry<String, String> export : exports.entrySet()) {
            Path file = Files.writeString(folder.resolve(export.getKey()), export.getValue());
            fault(result, file).ifPresent(fault -> faults.put(export.getKey(), fault));
        }
        // Drawing is slow, and one report with images shows that they do no harm.
        for (String report : name.equals("grid") ? List.of("report.txt", "report.md") : List.of("report.txt")) {
            Report.write(
                    result,
                    folder.resolve(report),
                    new ReportOptions(null, Theme.LIGHT, List.of(ChartKind.RATIO), null));
            fault(result, folder.resolve(report)).ifPresent(fault -> faults.put(report, fault));
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"report.html", "report.md", "report.txt"})
    void aReportBesideItsResultsIsNotCountedWithThem(String report) throws IOException {
        Files.writeString(folder.resolve("results.csv"), Csv.runs(dataset("grid")));
        Result before = read(folder);
        Report.write(
                before, folder.resolve(report), new ReportOptions(null, Theme.LIGHT, List.of(ChartKind.RATIO), null));
        assertThat(Csv.comparisons(read(folder))).isEqualTo(Csv.comparisons(before));
    }

    /** Names may have been shortened, so each metric's ratios are matched by rank. */
    private static Optional<String> fault(Result original, Path file) {
        Result again = read(file);
        boolean exact = file.toString().endsWith(".csv");
        for (Metric metric : original.metrics()) {
            double[] wanted = ratios(original, metric);
            double[] got = ratios(again, metric);
            // A ratio that is shown without its values is derived anew, from two pairs of rounded ones.
            double tolerance = exact ? 1e-12 : metric.ratioOnly() ? 2e-4 : 1.0001e-4;
            boolean same = wanted.length == got.length
                    && IntStream.range(0, got.length).allMatch(i -> Math.abs(got[i] / wanted[i] - 1) <= tolerance);
            if (!same) {
                return Optional.of(metric.name() + " " + Arrays.toString(got) + " for " + Arrays.toString(wanted));
            }
        }
        return exact && !again.variants().equals(original.variants())
                ? Optional.of("variants " + again.variants())
                : Optional.empty();
    }

    private static double[] ratios(Result result, Metric metric) {
        return result.comparisonsOf(metric.name()).stream()
                .map(Comparison::ratio)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .sorted()
                .toArray();
    }

    private static Result read(Path path) {
        return Analysis.analyse(open(path), Choices.DEFAULT);
    }

    private static Dataset open(Path path) {
        return Importer.open(StudyFile.find(List.of(path)).sources(), Progress.NONE)
                .dataset();
    }

    private static Dataset dataset(String name) {
        List<String> workloads = List.of("read-only", "read-write");
        return switch (name) {
            case "grid" -> madeUp(List.of("master", "patched"), workloads);
            case "candidates" -> madeUp(List.of("zero", "one", "two", "master"), workloads);
            case "versions" -> madeUp(List.of("9.6", "17.2"), workloads);
            case "long-names" -> madeUp(List.of(LONG + "one", LONG + "two"), List.of(LONG + "read", LONG + "write"));
            case "awkward-labels" -> madeUp(List.of("=off", "a|b, \"c\""), List.of("*x*_", "<i>&amp;"));
            case "one-cell" ->
                Dataset.of(
                        madeUp(List.of("master", "patched"), workloads).runs().subList(0, 7));
            default -> open(SAMPLES.resolve(name));
        };
    }

    /** The first variant is the baseline. Each next one has a run more. */
    private static Dataset madeUp(List<String> variants, List<String> workloads) {
        Random random = new Random(3);
        List<Run> runs = new ArrayList<>();
        for (String workload : workloads) {
            for (int clients : List.of(1, 64)) {
                for (int variant = 0; variant < variants.size(); variant++) {
                    for (int repeat = 0; repeat < 3 + variant; repeat++) {
                        double tps = 1003.0 * clients * (1 + 0.03 * variant + 0.01 * random.nextGaussian());
                        runs.add(Run.builder("run-" + runs.size(), new Source("made-up.csv", runs.size() + 1))
                                .label(Labels.WORKLOAD, workload)
                                .label(Labels.CLIENTS, Integer.toString(clients))
                                .label(Labels.VARIANT, variants.get(variant))
                                .detail(Details.DURATION_S, "60")
                                .metric(Metrics.TPS, Measurement.exact(tps))
                                .metric(
                                        Metrics.WAL_BYTES,
                                        Measurement.exact(Math.rint(tps * 4e4 * (1 + 0.02 * random.nextDouble()))))
                                .metric(Metrics.LATENCY_P99_MS, Measurement.exact(1 + random.nextDouble()))
                                .build());
                    }
                }
            }
        }
        return new Dataset(runs, List.of(), List.of(), variants.get(0));
    }
}

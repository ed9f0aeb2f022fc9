package pgverdict.reports;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pgverdict.analysis.Analysis;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.LatencyHistogram;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.RunBuilder;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.Status;
import pgverdict.analysis.model.TimeSeries;
import pgverdict.analysis.result.Result;

/** Made-up experiments of every awkward shape. All are seeded. */
public final class MadeUp {
    public static final String LONG_BASE =
            "postgres-19devel-3f9c2ab7-shared_buffers=16GB-huge_pages=on-io_method=worker";
    public static final String LONG_OTHER =
            "postgres-19devel-3f9c2ab7-shared_buffers=16GB-huge_pages=on-io_method=io_uring";

    private final Random random = new Random(7);
    private final List<String> variants;
    private List<Map<String, String>> cells = List.of(Map.of());
    private int repeats = 5;
    private double noise = 0.008;
    private double effect = 0.04;
    private boolean wal;
    private boolean logs;

    private MadeUp(List<String> variants) {
        this.variants = variants;
    }

    public static MadeUp variants(String... names) {
        return new MadeUp(List.of(names));
    }

    /** Every shape, by name. */
    public static Map<String, Dataset> shapes() {
        Map<String, Dataset> shapes = new LinkedHashMap<>();
        shapes.put("grid", grid().dataset());
        shapes.put("single-runs", grid().repeats(1).dataset());
        shapes.put("one-cell", Dataset.of(publishedExample()));
        shapes.put(
                "one-variant",
                variants("master").label("clients", "1", "8", "64").logs().dataset());
        shapes.put(
                "candidates",
                variants("master", "v1", "v2", "v3")
                        .label("workload", "read", "write")
                        .label("clients", "1", "4", "16")
                        .dataset());
        shapes.put("many-candidates", variants(numbers("step-", 14)).dataset());
        shapes.put(
                "200-cells",
                variants("master", "patched")
                        .label("scale", numbers("", 10))
                        .label("clients", numbers("", 20))
                        .repeats(3)
                        .dataset());
        shapes.put(
                "many-names",
                variants("master", "patched")
                        .label("query", numbers("tpch-query-", 44))
                        .repeats(3)
                        .dataset());
        shapes.put(
                "long-names",
                variants(LONG_BASE, LONG_OTHER)
                        .label(
                                "workload",
                                "order entry with a skewed key distribution and a long-running report beside it",
                                "x".repeat(120),
                                "read")
                        .label(
                                "storage_device_under_test",
                                "nvme-raid10-four-devices-xfs-noatime",
                                "network-block-storage-gp3-16000-iops")
                        .wal()
                        .logs()
                        .repeats(2)
                        .dataset());
        shapes.put(
                "unbounded",
                variants("master", "patched")
                        .label("scale", "1", "10", "100")
                        .repeats(2)
                        .noise(0.25)
                        .dataset());
        shapes.put("logs", variants("master", "patched").logs().repeats(2).dataset());
        shapes.put("outlier", withOutlier());
        shapes.put("extremes", extremes());
        return shapes;
    }

    public static MadeUp grid() {
        return variants("master", "patched")
                .label("workload", "read-write", "skewed", "tpcb-like")
                .label("scale", "50", "300", "1000")
                .wal();
    }

    /** Five runs a side, whose ratio R gives as 0.970744822446, from 0.964759355 to 0.976771568. */
    public static List<Run> publishedExample() {
        return Stream.concat(
                        DoubleStream.of(7518, 7490, 7555, 7472, 7531).mapToObj(tps -> run("master", "50", tps)),
                        DoubleStream.of(7301, 7262, 7340, 7289, 7275).mapToObj(tps -> run("patched", "50", tps)))
                .toList();
    }

    public static Run run(String variant, String scale, double tps) {
        return Run.builder(variant + "/" + scale + "/" + tps, new Source("made-up.txt", 1))
                .label(Labels.VARIANT, variant)
                .label(Labels.SCALE, scale)
                .metric(Metrics.TPS, Measurement.exact(tps))
                .build();
    }

    public static Result analysed(Dataset dataset) {
        return Analysis.analyse(dataset, Choices.DEFAULT);
    }

    public MadeUp label(String name, String... values) {
        cells = cells.stream()
                .flatMap(cell -> Stream.of(values).<Map<String, String>>map(value -> {
                    Map<String, String> labels = new LinkedHashMap<>(cell);
                    labels.put(name, value);
                    return labels;
                }))
                .toList();
        return this;
    }

    public MadeUp repeats(int count) {
        repeats = count;
        return this;
    }

    public MadeUp noise(double share) {
        noise = share;
        return this;
    }

    public MadeUp effect(double share) {
        effect = share;
        return this;
    }

    public MadeUp wal() {
        wal = true;
        return this;
    }

    /** Gives every run a time series and a histogram. The last variant's first run warms up and stalls. */
    public MadeUp logs() {
        logs = true;
        return this;
    }

    public Result result() {
        return analysed(dataset());
    }

    public Dataset dataset() {
        List<Run> runs = new ArrayList<>();
        for (int cell = 0; cell < cells.size(); cell++) {
            for (int repeat = 1; repeat <= repeats; repeat++) {
                for (int variant = 0; variant < variants.size(); variant++) {
                    double change = variant == 0 ? 0 : effect * Math.sin(1 + 0.7 * cell + 1.9 * variant);
                    double tps = 4000 * (1 + cell % 7) * (1 + change) * Math.exp(noise * random.nextGaussian());
                    runs.add(run(runs.size() + 1, cells.get(cell), variant, repeat, tps));
                }
            }
        }
        return new Dataset(runs, List.of(), List.of(), variants.get(0));
    }

    private Run run(int line, Map<String, String> cell, int variant, int repeat, double tps) {
        RunBuilder run = Run.builder("made-up.csv:" + line, new Source("made-up.csv", line))
                .labels(cell)
                .label(Labels.VARIANT, variants.get(variant))
                .label(Labels.RUN, Integer.toString(repeat))
                .detail(Details.DURATION_S, "300")
                .metric(Metrics.TPS, Measurement.exact(tps));
        if (wal) {
            run.metric(Metrics.WAL_BYTES, Measurement.exact(Math.rint(tps * 300 * 600 * (1 + 0.03 * variant))));
        }
        if (logs) {
            LatencyHistogram latencies = histogram(8000 / tps, 0.5 + 0.15 * variant);
            run.series(series(tps, repeat == 1 && variant == variants.size() - 1))
                    .latencies(latencies)
                    .metric(Metrics.LATENCY_P99_MS, Measurement.exact(latencies.percentileMs(99)))
                    .detail("checkpoint_times_s", "90,210");
        }
        return run.build();
    }

    private TimeSeries series(double tps, boolean troubled) {
        TimeSeries.Builder series = TimeSeries.builder();
        for (int second = 0; second < 300; second++) {
            double share = !troubled ? 1 : second >= 150 && second < 157 ? 0 : Math.min(1, 0.4 + second / 60.0);
            double own = tps * share * (1 + 0.03 * random.nextGaussian());
            series.add(second, second + 1, own, own == 0 ? Double.NaN : 8000 / own);
        }
        return series.build();
    }

    private LatencyHistogram histogram(double median, double spread) {
        double[] values = DoubleStream.generate(() -> median * Math.exp(spread * random.nextGaussian()))
                .limit(4000)
                .sorted()
                .toArray();
        long[] counts = new long[values.length];
        Arrays.fill(counts, 1);
        return new LatencyHistogram(values, counts);
    }

    private static Dataset extremes() {
        return Dataset.of(List.of(
                run("master", "1", 7000),
                run("patched", "1", 0.016),
                run("master", "2", 5),
                run("patched", "2", 0),
                run("master", "3", 0),
                run("patched", "3", 4),
                run("master", "4", 1e-3),
                run("patched", "4", 1e9),
                run("master", "5", 3)));
    }

    private static Dataset withOutlier() {
        List<Run> runs = new ArrayList<>(variants("master", "patched")
                .label("clients", "8", "32", "128")
                .dataset()
                .runs());
        Run odd = runs.get(13);
        runs.set(
                13,
                odd.toBuilder()
                        .metric(
                                Metrics.TPS,
                                Measurement.exact(1.8 * odd.value(Metrics.TPS).orElseThrow()))
                        .build());
        runs.set(2, runs.get(2).toBuilder().status(Status.ABORTED).build());
        return Dataset.of(runs);
    }

    private static String[] numbers(String prefix, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> prefix + number)
                .toArray(String[]::new);
    }
}

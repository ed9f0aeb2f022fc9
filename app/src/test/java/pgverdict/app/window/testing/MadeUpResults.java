package pgverdict.app.window.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;

/** Result folders in the shape of pgbench 18's output. Every number in them is made up. */
public final class MadeUpResults {
    public static final int SECONDS = 60;
    /** The run that {@link #disturbed} slows down. */
    public static final String SLOW_RUN = "patched/scale-10/run-3.txt";

    private MadeUpResults() {}

    /** Master against a patch that is 5% faster, at two scales, five runs a side. */
    public static Path patch(Path folder) throws IOException {
        for (int scale : new int[] {10, 100}) {
            for (int run = 1; run <= 5; run++) {
                double tps = (scale == 10 ? 8000 : 6000) * (1 + 0.003 * ((run * 3) % 5 - 2));
                write(folder, "master", scale, run, tps);
                write(folder, "patched", scale, run, tps * 1.05);
            }
        }
        return folder;
    }

    /** The same, with one run at half speed. */
    public static Path disturbed(Path folder) throws IOException {
        write(patch(folder), "patched", 10, 3, 4200);
        return folder;
    }

    /** Each run reaches its speed after ten seconds. The patched side's COMMIT is the faster, and it has more threads. */
    public static void write(Path folder, String variant, int scale, int run, double tps) throws IOException {
        Random random = new Random(Objects.hash(variant, scale, run));
        StringBuilder text = new StringBuilder("pgbench (18.1)\n");
        double total = 0;
        for (int second = 1; second <= SECONDS; second++) {
            double now = tps * Math.min(1, 0.85 + 0.015 * second) * (1 + 0.01 * random.nextGaussian());
            total += now;
            text.append(format(
                    "progress: %d.0 s, %.1f tps, lat %.3f ms stddev 0.300, 0 failed\n", second, now, 8000 / now));
        }
        double latency = 8000 / (total / SECONDS);
        text.append(format(
                """
                transaction type: <builtin: TPC-B (sort of)>
                scaling factor: %d
                query mode: simple
                number of clients: 8
                number of threads: %d
                maximum number of tries: 1
                duration: %d s
                number of transactions actually processed: %d
                number of failed transactions: 0 (0.000%%)
                latency average = %.3f ms
                latency stddev = 0.300 ms
                initial connection time = 6.000 ms
                tps = %.6f (without initial connection time)
                statement latencies in milliseconds and failures:
                         0.050           0  BEGIN;
                         0.300           0  UPDATE pgbench_accounts SET abalance = abalance + :delta WHERE aid = :aid;
                         %.3f           0  END;
                """,
                scale,
                variant.equals("master") ? 2 : 4,
                SECONDS,
                Math.round(total),
                latency,
                total / SECONDS,
                latency - 0.35));
        Path file = folder.resolve(variant + "/scale-" + scale + "/run-" + run + ".txt");
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    /** Per-transaction logs, three a side. The median is 1 ms on both; the slowest 2% take 4 ms or, patched, 8 ms. */
    public static Path logs(Path folder) throws IOException {
        for (String variant : List.of("master", "patched")) {
            for (int run = 1; run <= 3; run++) {
                StringBuilder log = new StringBuilder();
                for (int index = 0; index < 5000; index++) {
                    int tail = (variant.equals("master") ? 4000 : 8000) + 20 * (run - 2);
                    int micros = index % 50 == 0 ? tail : 1000;
                    long at = index * 2000L;
                    log.append(format(
                            "0 %d %d 0 %d %d\n",
                            index + 1, micros, 1_700_000_000 + run * 100 + at / 1_000_000, at % 1_000_000));
                }
                Path file = folder.resolve(variant + "/run-" + run + "/pgbench_log." + (100 + run));
                Files.createDirectories(file.getParent());
                Files.writeString(file, log);
            }
        }
        return folder;
    }

    /** A CSV of three variants in two workloads, three runs each. */
    public static Path table(Path folder) throws IOException {
        StringBuilder text = new StringBuilder("variant,workload,run,tps,transactions\n");
        Map<String, Integer> speeds = new TreeMap<>(Map.of("master", 1000, "v1", 1100, "v2", 900));
        speeds.forEach((variant, speed) -> {
            for (int run = 1; run <= 3; run++) {
                int tps = speed + 2 * (run - 2);
                text.append(format("%s,read,%d,%d,%d\n", variant, run, 10 * tps, 600 * tps));
                text.append(format("%s,write,%d,%d,%d\n", variant, run, tps, 60 * tps));
            }
        });
        Files.writeString(Files.createDirectories(folder).resolve("results.csv"), text);
        return folder;
    }

    public static Path sample(String name) {
        return Path.of(System.getProperty("pgverdict.home"), "sample-results", name);
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}

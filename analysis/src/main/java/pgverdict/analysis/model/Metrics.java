package pgverdict.analysis.model;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pgverdict.analysis.model.Metric.Direction;
import pgverdict.analysis.model.Metric.Kind;

/** The catalogue of metrics. */
public final class Metrics {
    public static final String TPS = "tps";
    public static final String NOPM = "nopm";
    public static final String TPM = "tpm";
    public static final String TRANSACTIONS = "transactions";
    public static final String LATENCY_AVG_MS = "latency_avg_ms";
    public static final String LATENCY_P50_MS = "latency_p50_ms";
    public static final String LATENCY_P95_MS = "latency_p95_ms";
    public static final String LATENCY_P99_MS = "latency_p99_ms";
    public static final String LATENCY_P999_MS = "latency_p999_ms";
    public static final String WAL_BYTES = "wal_bytes";
    public static final String WAL_BYTES_PER_TXN = "wal_bytes_per_txn";
    public static final String WAL_BYTES_PER_S = "wal_bytes_per_s";
    public static final String WAL_FPI_PER_TXN = "wal_fpi_per_txn";
    public static final String CACHE_HIT_PCT = "cache_hit_pct";

    /** WAL in a unit that the source does not state. */
    public static final String WAL = "wal";

    private static final List<Metric> KNOWN = List.of(
            throughput(TPS, "TPS"),
            throughput(NOPM, "NOPM"),
            throughput(TPM, "TPM"),
            // The faster side writes more, so a total has no better direction.
            new Metric(WAL_BYTES, "WAL", "bytes", Kind.WAL, Direction.UNKNOWN),
            new Metric(WAL, "WAL", "", Kind.WAL, Direction.UNKNOWN),
            new Metric(WAL_BYTES_PER_S, "WAL per second", "bytes", Kind.WAL, Direction.UNKNOWN),
            new Metric(WAL_BYTES_PER_TXN, "WAL per transaction", "bytes", Kind.WAL, Direction.LOWER_IS_BETTER),
            new Metric(WAL_FPI_PER_TXN, "full-page images per transaction", "", Kind.WAL, Direction.LOWER_IS_BETTER),
            latency(LATENCY_AVG_MS, "mean latency"),
            latency(LATENCY_P50_MS, "p50 latency"),
            latency(LATENCY_P95_MS, "p95 latency"),
            latency(LATENCY_P99_MS, "p99 latency"),
            latency(LATENCY_P999_MS, "p99.9 latency"),
            new Metric(CACHE_HIT_PCT, "cache hit rate", "%", Kind.OTHER, Direction.HIGHER_IS_BETTER),
            new Metric(TRANSACTIONS, "transactions", "", Kind.OTHER, Direction.HIGHER_IS_BETTER));

    private static final List<String> KNOWN_NAMES =
            KNOWN.stream().map(Metric::name).toList();
    private static final Pattern OTHER_LATENCY = Pattern.compile("latency_(.+)_ms");

    /** Throughput first, then WAL and latency. Names outside the catalogue come last, and tie. */
    public static final Comparator<String> ORDER =
            Comparator.comparingInt(name -> isKnown(name) ? KNOWN_NAMES.indexOf(name) : KNOWN.size());

    private Metrics() {}

    public static boolean isKnown(String name) {
        return KNOWN_NAMES.contains(name);
    }

    /** Whether it adds up over a run, and so grows with the run's length. */
    public static boolean isTotal(String name) {
        return name.equals(WAL_BYTES) || name.equals(WAL) || name.equals(TRANSACTIONS);
    }

    /** Any {@code latency_*_ms} is a latency. Any other unknown name has no better direction. */
    public static Metric named(String name) {
        int index = KNOWN_NAMES.indexOf(name);
        if (index >= 0) {
            return KNOWN.get(index);
        }
        Matcher latency = OTHER_LATENCY.matcher(name);
        return latency.matches()
                ? latency(name, latency.group(1).replace('_', ' ') + " latency")
                : new Metric(name, name, "", Kind.OTHER, Direction.UNKNOWN);
    }

    private static Metric throughput(String name, String title) {
        return new Metric(name, title, "", Kind.THROUGHPUT, Direction.HIGHER_IS_BETTER);
    }

    private static Metric latency(String name, String title) {
        return new Metric(name, title, "ms", Kind.LATENCY, Direction.LOWER_IS_BETTER);
    }
}

package pgverdict.importers.table.cells;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A unit of a printed number. As in PostgreSQL, kB, MB and GB are powers of 1024.
 *
 * @param factor to milliseconds or to bytes; for a throughput, the multiple that its prefix stands for
 */
public record Unit(String symbol, Dimension dimension, double factor) {
    /** What a unit measures. */
    public enum Dimension {
        TIME,
        BYTES,
        BYTES_PER_SECOND,
        TPS,
        TPM,
        NOPM,
        QPS
    }

    private static final Map<String, Unit> BY_SPELLING = new HashMap<>();

    static {
        add(Dimension.TIME, 1e-6, "ns", "nsec", "nanoseconds");
        add(Dimension.TIME, 1e-3, "us", "µs", "μs", "usec", "usecs", "microsecond", "microseconds", "мкс");
        add(Dimension.TIME, 1, "ms", "msec", "msecs", "millis", "millisecond", "milliseconds", "мс");
        add(Dimension.TIME, 1e3, "s", "sec", "secs", "second", "seconds", "сек");
        add(Dimension.TIME, 6e4, "min", "mins", "minute", "minutes");
        add(Dimension.TIME, 3.6e6, "h", "hr", "hour", "hours");
        add(Dimension.BYTES, 1, "bytes", "b", "byte");
        add(Dimension.BYTES_PER_SECOND, 1, "bytes/s", "b/s", "bytes/sec");
        String[] multiples = {"kB", "MB", "GB", "TB"};
        for (int i = 0; i < multiples.length; i++) {
            String binary = multiples[i].charAt(0) + "iB";
            double factor = Math.pow(1024, i + 1);
            add(Dimension.BYTES, factor, multiples[i], binary);
            add(Dimension.BYTES_PER_SECOND, factor, multiples[i] + "/s", binary + "/s", multiples[i] + "/sec");
        }
        add(Dimension.TPS, 1, "tps", "tx/s", "txn/s", "trx/s", "tx/sec", "txn/sec", "trans/s", "transactions/s");
        add(Dimension.TPS, 1e3, "ktps");
        add(Dimension.TPM, 1, "tpm");
        add(Dimension.NOPM, 1, "nopm", "tpmc");
        add(Dimension.QPS, 1, "qps", "queries/s", "q/s");
        add(Dimension.QPS, 1e3, "kqps");
    }

    private static void add(Dimension dimension, double factor, String... spellings) {
        for (String spelling : spellings) {
            BY_SPELLING.put(spelling.toLowerCase(Locale.ROOT), new Unit(spellings[0], dimension, factor));
        }
    }

    public static @Nullable Unit spelled(String text) {
        return BY_SPELLING.get(text.toLowerCase(Locale.ROOT));
    }

    /** The unit that a metric's name promises: {@code latency_avg_ms}, {@code wal_bytes_per_txn}, {@code tps}. */
    public static @Nullable Unit ofMetric(String name) {
        if (name.endsWith("bytes_per_s")) {
            return spelled("bytes/s");
        }
        if (name.endsWith("_per_s")) {
            return null;
        }
        String stem = name.replaceFirst("_per_txn$", "");
        return spelled(stem.substring(stem.lastIndexOf('_') + 1));
    }

    public boolean isThroughput() {
        return switch (dimension) {
            case TPS, TPM, NOPM, QPS -> true;
            case TIME, BYTES, BYTES_PER_SECOND -> false;
        };
    }
}

package pgverdict.importers.pgbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Writes the per-transaction log of one thread at a steady rate, with latencies that span many magnitudes. */
final class MadeUpLog {
    static final long START = 1_900_000_000L;

    final List<String> lines = new ArrayList<>();
    final List<Long> latencies = new ArrayList<>();

    /** The thread has two clients. A line's time is {@code startSecond + (n + 1) / perSecond}. */
    MadeUpLog(int thread, int count, int perSecond, long startSecond, long seed) {
        Random random = new Random(seed);
        for (int n = 0; n < count; n++) {
            long latency = n < 2 ? 1_000_000 / perSecond : (long) Math.exp(7 + 2 * random.nextGaussian());
            long micros = (n + 1L) * 1_000_000 / perSecond;
            latencies.add(latency);
            lines.add((2 * thread + n % 2) + " " + (n / 2 + 1) + " " + latency + " " + random.nextInt(2) + " "
                    + (startSecond + micros / 1_000_000) + " " + micros % 1_000_000);
        }
    }

    /** 100 transactions a second for ten seconds. */
    static MadeUpLog ofThread(int thread) {
        return new MadeUpLog(thread, 1000, 100, START, thread);
    }

    String text() {
        return String.join("\n", lines) + "\n";
    }

    static String summary(int clients, int threads, long processed, double seconds) {
        return String.format(Locale.ROOT, """
                transaction type: <builtin: select only>
                number of clients: %d
                number of threads: %d
                duration: %d s
                number of transactions actually processed: %d
                latency average = 9.000 ms
                tps = %.6f (without initial connection time)
                """, clients, threads, Math.round(seconds), processed, processed / seconds);
    }
}

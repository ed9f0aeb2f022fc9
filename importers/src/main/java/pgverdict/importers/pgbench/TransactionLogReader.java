package pgverdict.importers.pgbench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.console.ToolFiles;
import pgverdict.importers.format.Reading;
import pgverdict.importers.log.ByteLines;
import pgverdict.importers.log.Damage;
import pgverdict.importers.log.Seconds;

/** Reads the per-transaction logs of one run, in chunks, on all cores. */
final class TransactionLogReader {
    /** Long enough that setting a chunk up costs nothing, short enough that the cores finish together. */
    static final long CHUNK_BYTES = 8 << 20;

    private static final int MANY_CHUNKS = 16;

    private final ThreadFiles files;
    private final Reading reading;
    private final List<Task> tasks = new ArrayList<>();
    private final Transactions total = new Transactions(0);

    private static final class Task {
        final LogFile log;
        final ByteLines.Chunk chunk;
        Damage damage = new Damage();
        double end;

        @Nullable
        IOException failure;

        Task(LogFile log, ByteLines.Chunk chunk) {
            this.log = log;
            this.chunk = chunk;
        }
    }

    private TransactionLogReader(ThreadFiles files, Reading reading) {
        this.files = files;
        this.reading = reading;
    }

    /** Null if no line could be read; the problems then say why. */
    static @Nullable TransactionLog read(ThreadFiles files, long chunkBytes, Reading reading) {
        TransactionLogReader reader = new TransactionLogReader(files, reading);
        for (LogFile log : files.files()) {
            try {
                ByteLines.chunks(log.file(), chunkBytes).forEach(chunk -> reader.tasks.add(new Task(log, chunk)));
            } catch (IOException unreadable) {
                reading.add(ToolFiles.unreadable(log.file(), unreadable));
            }
        }
        // Each core takes the next chunk when it is free, which a stream over the chunks would not do.
        AtomicInteger next = new AtomicInteger();
        if (reader.tasks.size() > MANY_CHUNKS) {
            // Until the loops are compiled, a second reader would only take the compiler's core.
            reader.scan(next.getAndIncrement());
        }
        int cores = Math.min(reader.tasks.size(), Runtime.getRuntime().availableProcessors());
        IntStream.range(0, cores).parallel().forEach(core -> {
            for (int i = next.getAndIncrement(); i < reader.tasks.size(); i = next.getAndIncrement()) {
                reader.scan(i);
            }
        });
        return reader.finish();
    }

    private void scan(int index) {
        Task task = tasks.get(index);
        Transactions tally = new Transactions(index);
        TransactionScanner scanner = new TransactionScanner(task.log, tally);
        try {
            ByteLines.read(task.chunk, scanner, bytes -> reading.advance(task.log.file(), bytes));
        } catch (IOException failure) {
            task.failure = failure;
        }
        tally.flush();
        task.damage = scanner.damage;
        task.end = tally.end;
        total.addAll(tally);
    }

    private @Nullable TransactionLog finish() {
        List<Double> ends = new ArrayList<>();
        long damaged = 0;
        boolean cut = false;
        for (LogFile log : files.files()) {
            Damage damage = new Damage();
            double end = 0;
            IOException failure = null;
            for (Task task : tasks) {
                if (task.log.name().equals(log.name())) {
                    damage.append(task.damage);
                    end = task.end > 0 ? task.end : end;
                    failure = failure == null ? task.failure : failure;
                }
            }
            damage.problems(
                            log.name(),
                            "client, transaction, latency, script, second and microsecond"
                                    + (log.columns() > LogLine.SEVENTH
                                            ? " in its first 6 of " + log.columns() + " columns"
                                            : "")
                                    + ", within " + Seconds.MAX_DAYS + " days of the log's start")
                    .forEach(reading::add);
            if (failure != null) {
                reading.add(ToolFiles.brokenOff(log.file(), damage.lines(), failure));
            }
            if (end > 0) {
                ends.add(end);
            }
            damaged += damage.damagedLines();
            cut |= damage.isCut() || failure != null;
        }
        return ends.isEmpty() ? null : new TransactionLog(files, total, ends, damaged, cut);
    }
}

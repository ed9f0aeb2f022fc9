package pgverdict.importers.pgbench;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import pgverdict.importers.console.Numbers;
import pgverdict.importers.log.ByteLines;
import pgverdict.importers.log.Damage;
import pgverdict.importers.log.Seconds;

/** Reads one aggregate log into the intervals of its run. */
final class IntervalScanner implements ByteLines.Sink {
    final Damage damage = new Damage();

    private final LogFile log;
    private final AggregateLog run;
    private final LogLine line = new LogLine();
    private long previous = -1;

    /** The usual distance between rows; a row at another distance from both neighbours has a damaged time. */
    private final long step;

    IntervalScanner(LogFile log, AggregateLog run, long step) {
        this.log = log;
        this.run = run;
        this.step = step;
    }

    /** 0 if no file has two rows. */
    static long step(ThreadFiles files) {
        List<Long> gaps = new ArrayList<>();
        for (LogFile log : files.files()) {
            long last = -1;
            for (String row : head(log).lines().limit(40).toList()) {
                BigDecimal start = Numbers.at(row.strip(), 0);
                if (start != null && Seconds.isNear(start.longValue(), log.second())) {
                    if (last > 0 && start.longValue() > last) {
                        gaps.add(start.longValue() - last);
                    }
                    last = start.longValue();
                }
            }
        }
        Collections.sort(gaps);
        return gaps.isEmpty() ? 0 : gaps.get((gaps.size() - 1) / 2);
    }

    private static String head(LogFile log) {
        try {
            return log.file().head();
        } catch (IOException reportedWhenRead) {
            return "";
        }
    }

    @Override
    public void lines(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to) {
            at = line.read(bytes, at);
            damage.countLines(1);
            long start = line.get(LogLine.START);
            if (line.columns() == log.columns() && line.isInterval() && Seconds.isNear(start, log.second())) {
                // Threads' files may have been appended to one another.
                boolean opens = previous < 0 || (start < previous && Math.abs(start - log.start()) <= 1);
                run.add(line, opens, opens || start - previous == step);
                previous = start;
            } else if (line.columns() != 0) {
                damage.damagedLine();
                previous += previous < 0 ? 0 : step;
            }
        }
    }

    @Override
    public Damage damage() {
        return damage;
    }
}

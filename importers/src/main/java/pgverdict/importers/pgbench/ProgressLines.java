package pgverdict.importers.pgbench;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.TimeSeries;
import pgverdict.importers.console.Numbers;

/** The lines that {@code --progress} prints during one run. */
final class ProgressLines {
    /** A larger time is a Unix time, from {@code --progress-timestamp}. */
    private static final double EPOCH_FROM = 1e8;

    private final List<Tick> ticks = new ArrayList<>(0);

    record Tick(double time, double tps, double latencyMs, long skipped) {
        /** Null for a damaged line. */
        static @Nullable Tick parse(String text) {
            BigDecimal time = Numbers.at(text, 0);
            BigDecimal tps = Numbers.after(text, " s,");
            if (time == null
                    || tps == null
                    || !text.startsWith(time.toPlainString() + " s,")
                    || !text.contains(tps.toPlainString() + " tps")) {
                return null;
            }
            BigDecimal latency = text.contains(" ms") ? Numbers.after(text, " tps, lat") : null;
            int word = text.indexOf(" skipped");
            BigDecimal skipped = word < 0 ? null : Numbers.at(text, text.lastIndexOf(' ', word - 1) + 1);
            return new Tick(
                    time.doubleValue(),
                    tps.doubleValue(),
                    latency == null || tps.signum() == 0 ? Double.NaN : latency.doubleValue(),
                    skipped == null ? 0 : skipped.longValue());
        }
    }

    void add(Tick tick) {
        ticks.add(tick);
    }

    int size() {
        return ticks.size();
    }

    boolean isEmpty() {
        return ticks.isEmpty();
    }

    boolean continuesWith(Tick tick) {
        return isEmpty() || tick.time() > ticks.get(ticks.size() - 1).time();
    }

    /** Whether a line that comes after the summary is this run's, as happens when two streams are merged late. */
    boolean endsWith(Tick tick, double elapsed) {
        return !isEmpty() && continuesWith(tick) && tick.time() - origin() <= elapsed + Math.min(1, step() / 2);
    }

    Optional<Instant> start() {
        return origin() == 0 ? Optional.empty() : Optional.of(Instant.ofEpochMilli(Math.round(origin() * 1000)));
    }

    /** Whether these lines can belong to the summary: they lie inside its time and count no more transactions. */
    boolean fits(Output summary) {
        double elapsed = summary.elapsedSeconds();
        if (isEmpty() || Double.isNaN(elapsed)) {
            return true;
        }
        double step = step();
        double connecting = summary.count(Field.CONNECTION_TIME) / 1000.0;
        double length = Math.max(elapsed + connecting, (double) summary.count(Field.DURATION));
        TimeSeries series = series(false);
        double counted = 0;
        double covered = 0;
        for (int i = 0; i < series.size(); i++) {
            counted += series.tps(i) * (series.end(i) - series.start(i));
            covered += series.end(i) - series.start(i);
        }
        double processed = summary.count(Field.PROCESSED);
        double slack =
                0.02 * processed + 0.05 * covered + 1 + (summary.has(Field.RETRIED) ? summary.count(Field.FAILED) : 0);
        double unseen = Math.max(0, length - covered) * 3 * processed / elapsed;
        return ticks.get(size() - 1).time() - origin() <= length + step + 1
                && counted <= processed + slack
                && counted + unseen >= processed - slack;
    }

    /** @param countsSkipped whether the tool counted skipped transactions as done, at no latency */
    TimeSeries series(boolean countsSkipped) {
        TimeSeries.Builder series = TimeSeries.builder();
        double origin = origin();
        double step = step();
        double previous = 0;
        for (Tick tick : ticks) {
            double end = Math.round((tick.time() - origin) * 1000) / 1000.0;
            // People cut lines out; a long gap says nothing about the time in it. A held-up pgbench skips few ticks.
            double start = end - previous > step * 1.5 && !heldUp(tick) ? end - step : previous;
            if (end > start) {
                double tps = countsSkipped ? Math.max(0, tick.tps() - tick.skipped() / (end - start)) : tick.tps();
                series.add(start, end, tps, tps > 0 ? tick.latencyMs() * (tick.tps() / tps) : Double.NaN);
            }
            previous = end;
        }
        return series.build();
    }

    /** A line that covers a stall shows far less throughput than the run's usual. */
    private boolean heldUp(Tick tick) {
        return tick.tps() < 0.6 * ticks.get(ticks.size() / 2).tps() && !tick.equals(ticks.get(0)) && ticks.size() > 5;
    }

    private double origin() {
        return isEmpty() || ticks.get(0).time() < EPOCH_FROM ? 0 : ticks.get(0).time() - step();
    }

    /** The interval that was asked for, in whole seconds. */
    private double step() {
        DoubleStream.Builder gaps = DoubleStream.builder();
        if (ticks.get(0).time() < EPOCH_FROM) {
            gaps.add(ticks.get(0).time());
        }
        for (int i = 1; i < Math.min(size(), 50); i++) {
            gaps.add(ticks.get(i).time() - ticks.get(i - 1).time());
        }
        double[] sorted = gaps.build().sorted().toArray();
        return sorted.length == 0 ? 1 : Math.max(1, Math.rint(sorted[(sorted.length - 1) / 2]));
    }
}

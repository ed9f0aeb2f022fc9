package pgverdict.reports.internal.data;

import java.util.DoubleSummaryStatistics;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import pgverdict.analysis.model.TimeSeries;
import pgverdict.analysis.result.Finding;

/**
 * A time series cut to a range, and to what a chart can show. Each bucket keeps its extremes, so a stall stays.
 * Values are NaN where the series has none.
 */
public final class Thinning {
    private final double[] times;
    private final double[] means;
    private final double[] lows;
    private final double[] highs;
    private final int step;

    /** A bucket is drawn at its middle; one more interval on each side carries the line to the edges. */
    public Thinning(TimeSeries series, IntToDoubleFunction value, Finding.Span range, int buckets) {
        int from = Math.max(0, firstEndingAfter(series, range.from()) - 1);
        int to = Math.min(series.size(), firstEndingAfter(series, range.to()) + 2);
        step = Math.max(1, (to - from + buckets - 1) / buckets);
        times = new double[(to - from + step - 1) / step];
        means = times.clone();
        lows = times.clone();
        highs = times.clone();
        for (int bucket = 0; bucket < times.length; bucket++) {
            int start = from + bucket * step;
            int end = Math.min(to, start + step);
            DoubleSummaryStatistics own = IntStream.range(start, end)
                    .mapToDouble(value)
                    .filter(Double::isFinite)
                    .summaryStatistics();
            boolean any = own.getCount() > 0;
            times[bucket] = (series.start(start) + series.end(end - 1)) / 2;
            means[bucket] = any ? own.getAverage() : Double.NaN;
            lows[bucket] = any ? own.getMin() : Double.NaN;
            highs[bucket] = any ? own.getMax() : Double.NaN;
        }
    }

    /** The index of the interval that holds the time or follows it; the size if there is none. */
    public static int firstEndingAfter(TimeSeries series, double time) {
        int low = 0;
        int high = series.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (series.end(middle) > time) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    public boolean isThinned() {
        return step > 1;
    }

    public double[] times() {
        return times;
    }

    public double[] means() {
        return means;
    }

    public double[] lows() {
        return lows;
    }

    public double[] highs() {
        return highs;
    }
}

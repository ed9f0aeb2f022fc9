package pgverdict.reports.chart;

import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import pgverdict.analysis.model.TimeSeries;
import pgverdict.analysis.result.Finding;

/** Cuts a time series to a range and to what a chart can show. Each bucket keeps its extremes, so a stall stays. */
final class Thinning {
    private final DoubleStream.Builder times = DoubleStream.builder();
    private final DoubleStream.Builder values = DoubleStream.builder();
    private final TimeSeries series;
    private final IntToDoubleFunction value;
    private final double[] keptTimes;
    private final double[] keptValues;

    /** An interval is drawn at its middle; one more on each side carries the line to the edges. */
    Thinning(TimeSeries series, IntToDoubleFunction value, Finding.Span range, int buckets) {
        this.series = series;
        this.value = value;
        int from = Math.max(0, firstEndingAfter(series, range.from()) - 1);
        int to = Math.min(series.size(), firstEndingAfter(series, range.to()) + 2);
        int step = Math.max(1, (to - from + buckets - 1) / buckets);
        for (int start = from; start < to; start += step) {
            bucket(start, Math.min(to, start + step));
        }
        keptTimes = times.build().toArray();
        keptValues = values.build().toArray();
    }

    /** The index of the interval that holds the time or follows it; the size if there is none. */
    static int firstEndingAfter(TimeSeries series, double time) {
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

    double[] times() {
        return keptTimes;
    }

    /** NaN where the series has no value. */
    double[] values() {
        return keptValues;
    }

    private void bucket(int from, int to) {
        int least = from;
        int most = from;
        for (int i = from + 1; i < to; i++) {
            double own = value.applyAsDouble(i);
            if (own < value.applyAsDouble(least) || Double.isNaN(value.applyAsDouble(least))) {
                least = i;
            }
            if (own > value.applyAsDouble(most) || Double.isNaN(value.applyAsDouble(most))) {
                most = i;
            }
        }
        keep(Math.min(least, most));
        if (least != most) {
            keep(Math.max(least, most));
        }
    }

    private void keep(int index) {
        times.add((series.start(index) + series.end(index)) / 2);
        values.add(value.applyAsDouble(index));
    }
}

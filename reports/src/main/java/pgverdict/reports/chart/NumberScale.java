package pgverdict.reports.chart;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A range of numbers, with the ruler that marks it. */
record NumberScale(String title, double min, double max, boolean log, Ruler ruler) implements Scale {
    /** From this ratio of the largest value to the least, a linear axis would squash the small ones. */
    private static final double LOG_FROM = 25;

    private static final double PADDING = 0.08;

    /** Around the values, with a log axis when their range needs it. */
    static NumberScale around(DoubleSummaryStatistics values, Ruler ruler) {
        return around(
                values.getMin(),
                values.getMax(),
                values.getMin() > 0 && values.getMax() > LOG_FROM * values.getMin(),
                ruler);
    }

    static NumberScale around(double low, double high, boolean log, Ruler ruler) {
        if (log) {
            double pad = StrictMath.pow(Math.max(high / low, 1.1), PADDING);
            return new NumberScale("", low / pad, high * pad, true, ruler);
        }
        // Equal values, or nearly so, still need an axis; and a tiny difference must not fill it.
        double span = Math.max(high - low, Math.max(Math.abs(low), Math.abs(high)) * 0.01);
        double half = span == 0 ? 1 : span * (0.5 + PADDING);
        double middle = low / 2 + high / 2;
        return new NumberScale(
                "", low >= 0 ? Math.max(middle - half, -0.08 * half) : middle - half, middle + half, false, ruler);
    }

    /** With the ends that the user asked for, which are in units of {@code unit}. */
    NumberScale limitedBy(ChartRequest request, double unit) {
        Double askedMin = request.min();
        Double askedMax = request.max();
        double low = askedMin == null ? min : askedMin * unit;
        double high = askedMax == null ? max : askedMax * unit;
        if (low >= high) {
            // The one end that was given lies beyond all the data.
            double span = Math.max(max - min, Math.abs(askedMin == null ? high : low) * 0.01);
            return new NumberScale(
                    title, askedMin == null ? high - span : low, askedMin == null ? high : low + span, false, ruler);
        }
        return new NumberScale(title, low, high, log && low > 0, ruler);
    }

    NumberScale titled(String text) {
        return new NumberScale(text, min, max, log, ruler);
    }

    boolean contains(double value) {
        return min <= value && value <= max;
    }

    /** Where a value lies, from 0 to 1. */
    double share(double value) {
        return log ? StrictMath.log(value / min) / StrictMath.log(max / min) : (value - min) / (max - min);
    }

    /** As many ticks as have room, when each takes what {@code room} says of the labels. */
    List<Ruler.Tick> ticks(double length, ToDoubleFunction<List<Ruler.Tick>> room) {
        for (int most = (int) Math.min(12, Math.max(3, length / 28)); ; most--) {
            List<Ruler.Tick> ticks = ruler.ticks(this, most);
            double least = room.applyAsDouble(ticks);
            boolean crowded = IntStream.range(1, ticks.size())
                    .anyMatch(i -> (share(ticks.get(i).value())
                                            - share(ticks.get(i - 1).value()))
                                    * length
                            < least);
            if (!crowded) {
                return ticks;
            }
            if (most <= 2) {
                return ticks.subList(0, 1);
            }
        }
    }
}

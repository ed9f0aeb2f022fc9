package pgverdict.reports.internal.axes;

import java.time.Instant;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.internal.CalendarSeries;
import pgverdict.analysis.model.NaturalOrder;

/**
 * A range of numbers, with the ruler that marks it.
 *
 * @param unit on the axis of values, what 1 in a user's range or marker stands for; 0 on any other axis
 */
public record NumberScale(String title, double min, double max, boolean log, Ruler ruler, double unit)
        implements Scale {
    /** From this ratio of the largest value to the least, a linear axis would squash the small ones. */
    private static final double LOG_FROM = 25;

    private static final double PADDING = 0.08;

    public NumberScale(String title, double min, double max, Ruler ruler) {
        this(title, min, max, false, ruler, 0);
    }

    public static boolean needsLog(DoubleSummaryStatistics values) {
        return values.getMin() > 0 && values.getMax() > LOG_FROM * values.getMin();
    }

    public static NumberScale around(double low, double high, boolean log, Ruler ruler) {
        if (log) {
            double pad = StrictMath.pow(Math.max(high / low, 1.1), PADDING);
            return new NumberScale("", low / pad, high * pad, true, ruler, 1);
        }
        // Equal values, or nearly so, still need an axis; and a tiny difference must not fill it.
        double span = Math.max(high - low, Math.max(Math.abs(low), Math.abs(high)) * 0.01);
        double half = span == 0 ? 1 : span * (0.5 + PADDING);
        double middle = low / 2 + high / 2;
        return new NumberScale(
                "", low >= 0 ? Math.max(middle - half, -0.08 * half) : middle - half, middle + half, false, ruler, 1);
    }

    /** With the ends that the user asked for, which are in units of {@code step}. */
    public NumberScale limitedTo(@Nullable Double askedMin, @Nullable Double askedMax, double step) {
        double low = askedMin == null ? min : askedMin * step;
        double high = askedMax == null ? max : askedMax * step;
        if (low >= high) {
            // The one end that was given lies beyond all the data.
            double span = Math.max(max - min, Math.abs(askedMin == null ? high : low) * 0.01);
            return new NumberScale(
                    title,
                    askedMin == null ? high - span : low,
                    askedMin == null ? high : low + span,
                    false,
                    ruler,
                    step);
        }
        return new NumberScale(title, low, high, log && low > 0, ruler, step);
    }

    @Override
    public NumberScale titled(String text) {
        return new NumberScale(text, min, max, log, ruler, unit);
    }

    /** With every tick's label rewritten. */
    public NumberScale printed(UnaryOperator<String> print) {
        Ruler printing = (scale, most) -> ruler.ticks(scale, most).stream()
                .map(tick -> new Ruler.Tick(tick.value(), print.apply(tick.label())))
                .toList();
        return new NumberScale(title, min, max, log, printing, unit);
    }

    /** A number, or a date as seconds since 1970. */
    @Override
    public OptionalDouble find(String text) {
        return DoubleStream.concat(
                        NaturalOrder.number(text).stream(),
                        CalendarSeries.parse(text).stream().mapToDouble(Instant::getEpochSecond))
                .filter(this::contains)
                .findFirst();
    }

    @Override
    public double share(double value) {
        return log ? StrictMath.log(value / min) / StrictMath.log(max / min) : (value - min) / (max - min);
    }

    /** As many ticks as have room, when each takes what {@code room} says of the labels. */
    public List<Ruler.Tick> ticks(double length, ToDoubleFunction<List<Ruler.Tick>> room) {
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

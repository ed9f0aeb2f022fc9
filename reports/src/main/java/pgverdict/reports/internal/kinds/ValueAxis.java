package pgverdict.reports.internal.kinds;

import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import pgverdict.analysis.model.Metric;
import pgverdict.reports.chart.FigureSpec;
import pgverdict.reports.internal.axes.NumberScale;
import pgverdict.reports.internal.axes.Ruler;

/** The axis of values, as the data and the figure's own range, markers and choice of a log scale make it. */
final class ValueAxis {
    private ValueAxis() {}

    /** Close around the values, and logarithmic where their range needs it. */
    static NumberScale around(FigureSpec spec, DoubleSummaryStatistics values, Metric metric) {
        return of(spec, values.getMin(), values.getMax(), NumberScale.needsLog(values), Ruler.of(metric), 1);
    }

    /**
     * From zero, unless it is logarithmic.
     *
     * @param headroom the factor by which it reaches past the highest value
     */
    static NumberScale fromZero(
            FigureSpec spec, DoubleSummaryStatistics values, boolean log, Metric metric, double headroom) {
        if (values.getMin() > 0 && Objects.requireNonNullElse(spec.log(), log)) {
            return of(spec, values.getMin(), values.getMax(), true, Ruler.of(metric), 1);
        }
        double low = marked(spec, 1).reduce(Math.min(0, values.getMin()), Math::min) * headroom;
        double high = marked(spec, 1).reduce(Math.max(0, values.getMax()), Math::max) * headroom;
        return new NumberScale("", low, high > low ? high : 1, Ruler.of(metric)).limitedTo(spec.min(), spec.max(), 1);
    }

    /** The {@code unit} is what 1 in the figure's range and markers stands for. */
    static NumberScale of(FigureSpec spec, double least, double most, boolean log, Ruler ruler, double unit) {
        double low = marked(spec, unit).reduce(least, Math::min);
        double high = marked(spec, unit).reduce(most, Math::max);
        return NumberScale.around(low, high, low > 0 && Objects.requireNonNullElse(spec.log(), log), ruler)
                .limitedTo(spec.min(), spec.max(), unit);
    }

    private static DoubleStream marked(FigureSpec spec, double unit) {
        return spec.markers().stream()
                .flatMap(marker -> Stream.ofNullable(marker.value()))
                .mapToDouble(value -> value * unit);
    }
}

package pgverdict.reports.internal.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pgverdict.analysis.model.LatencyHistogram;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.wording.Figures;

/** One run's latency by percentile, from the median out to p99.9. */
public record PercentileCurve(List<Point> points) {
    /** The percentiles that the axis names. */
    public static final List<Double> NAMED = List.of(50.0, 75.0, 90.0, 95.0, 99.0, 99.9);

    private static final Pattern STATED = Pattern.compile("latency_p(\\d\\d)[._]?(\\d?)_ms");
    private static final int STEPS = 54;

    public record Point(double percent, double latencyMs) {
        public boolean named() {
            return NAMED.contains(percent);
        }
    }

    /** From the histogram, as far as it has transactions to tell; or else from the stated percentiles. */
    public static PercentileCurve of(Run run) {
        LatencyHistogram histogram = run.latencies();
        if (histogram == null) {
            return new PercentileCurve(stated(run));
        }
        double from = nines(50);
        Stream<Double> between = IntStream.range(1, STEPS)
                .mapToObj(step -> 100 - 100 * StrictMath.pow(10, -(from + (3 - from) * step / STEPS)));
        return new PercentileCurve(Stream.concat(NAMED.stream(), between)
                .filter(percent -> histogram.count() * (100 - percent) >= 99.999)
                .sorted()
                .map(percent -> new Point(percent, histogram.percentileMs(percent)))
                .toList());
    }

    public static boolean canDraw(Run run) {
        LatencyHistogram histogram = run.latencies();
        return histogram == null ? stated(run).size() >= 2 : histogram.count() >= 4;
    }

    /** The axis gives each nine the same room: p90 is at 1, p99 at 2 and p99.9 at 3. */
    public static double nines(double percent) {
        return -StrictMath.log10(1 - percent / 100);
    }

    public static String name(double percent) {
        return "p" + Figures.number(percent);
    }

    private static List<Point> stated(Run run) {
        List<Point> points = new ArrayList<>();
        run.metrics().forEach((metric, measurement) -> {
            Matcher digits = STATED.matcher(metric);
            double percent = digits.matches() ? Double.parseDouble(digits.group(1) + "." + digits.group(2)) : 0;
            if (percent >= 50) {
                points.add(new Point(percent, measurement.value()));
            }
        });
        points.sort(Comparator.comparingDouble(Point::percent));
        return points;
    }
}

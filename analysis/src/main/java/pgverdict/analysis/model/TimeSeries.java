package pgverdict.analysis.model;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Throughput and mean latency through one run, as intervals in time order. Times are seconds from its start. */
public final class TimeSeries {
    private static final int FIELDS = 4;

    // One flat array: a day at one point a second stays under 3 MB.
    private final double[] points;

    private TimeSeries(double[] points) {
        this.points = points;
    }

    public static Builder builder() {
        return new Builder();
    }

    public int size() {
        return points.length / FIELDS;
    }

    public double start(int index) {
        return points[index * FIELDS];
    }

    public double end(int index) {
        return points[index * FIELDS + 1];
    }

    public double tps(int index) {
        return points[index * FIELDS + 2];
    }

    /** NaN where nothing completed, or the tool gives no mean. */
    public double latencyMs(int index) {
        return points[index * FIELDS + 3];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TimeSeries series && Arrays.equals(points, series.points);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(points);
    }

    /** Takes whole intervals only: a partial first or last one would look like a stall. */
    public static final class Builder {
        private final DoubleStream.Builder points = DoubleStream.builder();

        private Builder() {}

        public Builder add(double start, double end, double tps, double latencyMs) {
            points.add(start).add(end).add(tps).add(latencyMs);
            return this;
        }

        public TimeSeries build() {
            return new TimeSeries(points.build().toArray());
        }
    }
}

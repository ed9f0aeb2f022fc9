package pgverdict.analysis.model;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One metric's value in one run.
 *
 * @param step the unit of the last printed digit, in the metric's unit (0.01 for "24.89"), or 0 if not rounded
 * @param derived true when the tool merely restated another metric, as pgbench does with most mean latencies
 * @param summary present when the value is a published mean that stands in for runs that we lack
 */
public record Measurement(
        double value,
        double step,
        boolean derived,
        @Nullable Summary summary) {
    /** What was published beside a mean. */
    public record Summary(@Nullable Double sd, @Nullable Integer n) {}

    public Measurement {
        if (!Double.isFinite(value) || !Double.isFinite(step) || step < 0) {
            throw new IllegalArgumentException("Not a measurement: " + value + " in steps of " + step);
        }
    }

    public static Measurement exact(double value) {
        return rounded(value, 0);
    }

    public static Measurement rounded(double value, double step) {
        return new Measurement(value, step, false, null);
    }

    /** Takes the step from the digits, so "7444" is known to ±0.5 and "7444.0" to ±0.05. */
    public static Measurement printed(BigDecimal number) {
        return rounded(number.doubleValue(), number.ulp().doubleValue());
    }

    public Measurement asDerived() {
        return new Measurement(value, step, true, summary);
    }

    public Measurement asSummary(@Nullable Double sd, @Nullable Integer n) {
        return new Measurement(value, step, derived, new Summary(sd, n));
    }

    /** The same measurement in another unit. */
    public Measurement times(double factor) {
        Summary scaled =
                summary == null || summary.sd() == null ? summary : new Summary(summary.sd() * factor, summary.n());
        return new Measurement(value * factor, step * factor, derived, scaled);
    }
}

package pgverdict.analysis.findings.series;

import java.util.Arrays;

/**
 * Fits a flat line, a ramp and a step to a series whose noise follows its own last value, AR(1), by maximum
 * likelihood. Each model gets the autocorrelation that suits it best, so a slow wander counts as noise.
 */
final class ShapeFit {
    private static final double[] AUTOCORRELATIONS = {0, 0.2, 0.4, 0.55, 0.65, 0.72, 0.78, 0.83, 0.87, 0.9, 0.93, 0.96};
    private static final int SHORTEST_RAMP = 3;
    private static final double RAMP_GROWTH = 1.2;

    /** Discounts the evidence of short series, in which the fitted shape soaks up much of the noise. */
    private static final int POINTS_SPENT = 6;

    private record Best(int at, double cost) {
        Best or(int otherAt, double otherCost) {
            return otherCost < cost ? new Best(otherAt, otherCost) : this;
        }
    }

    private final double[] values;
    private final int n;
    private double flatCost = Double.POSITIVE_INFINITY;
    private Best ramp = new Best(0, Double.POSITIVE_INFINITY);
    private Best step = new Best(0, Double.POSITIVE_INFINITY);

    ShapeFit(double[] values) {
        this.values = values;
        n = values.length;
        for (double autocorrelation : AUTOCORRELATIONS) {
            fit(autocorrelation);
        }
    }

    Shape ramp() {
        int length = ramp.at();
        // Least squares on the values themselves, so that the levels are ones that a reader can see in the chart.
        double meanWeight = (length + 1) / 2.0 / n;
        double mean = mean(0, n);
        double cross = 0;
        double squares = 0;
        for (int i = 0; i < n; i++) {
            double weight = rampWeight(i, length) - meanWeight;
            cross += weight * (values[i] - mean);
            squares += weight * weight;
        }
        double offset = cross / squares;
        double steady = mean - offset * meanWeight;
        return new Shape(Shape.Kind.RAMP, length, steady + offset, steady, evidence(ramp));
    }

    Shape step() {
        return new Shape(Shape.Kind.STEP, step.at(), mean(0, step.at()), mean(step.at(), n), evidence(step));
    }

    private double evidence(Best best) {
        return (n - POINTS_SPENT) * Math.log(flatCost / best.cost());
    }

    /** Filters out the autocorrelation (Prais and Winsten), after which each shape is a plain regression. */
    private void fit(double phi) {
        double first = Math.sqrt(1 - phi * phi);
        double later = 1 - phi;
        double levelSquares = first * first + (n - 1) * later * later;
        double[] residuals = new double[n];
        double levelCross = 0;
        for (int i = 0; i < n; i++) {
            residuals[i] = i == 0 ? first * values[0] : values[i] - phi * values[i - 1];
            levelCross += residuals[i] * (i == 0 ? first : later);
        }
        double squares = 0;
        for (int i = 0; i < n; i++) {
            residuals[i] -= levelCross / levelSquares * (i == 0 ? first : later);
            squares += residuals[i] * residuals[i];
        }
        // The first point's wider variance enters the likelihood as a factor on the squares.
        Filtered filtered = new Filtered(phi, levelSquares, squares, Math.pow(first, -2.0 / n));
        flatCost = Math.min(flatCost, filtered.cost(0, 0, 1));
        fitSteps(residuals, filtered);
        fitRamps(residuals, filtered);
    }

    private void fitSteps(double[] residuals, Filtered filtered) {
        int margin = Math.max(5, n / 10);
        double later = 1 - filtered.phi();
        double tail = 0;
        for (int at = n - 1; at >= margin; at--) {
            int after = n - 1 - at;
            if (n - at >= margin) {
                step = step.or(
                        at,
                        filtered.cost(
                                residuals[at] + later * tail,
                                later + after * later * later,
                                1 + after * later * later));
            }
            tail += residuals[at];
        }
    }

    private void fitRamps(double[] residuals, Filtered filtered) {
        double phi = filtered.phi();
        double first = Math.sqrt(1 - phi * phi);
        for (int length = SHORTEST_RAMP; length < n; length = Math.max(length + 1, (int) (length * RAMP_GROWTH))) {
            double cross = first * residuals[0];
            double withLevel = first * first;
            double own = first * first;
            for (int i = 1; i <= length; i++) {
                double weight = rampWeight(i, length) - phi * rampWeight(i - 1, length);
                cross += weight * residuals[i];
                withLevel += weight * (1 - phi);
                own += weight * weight;
            }
            ramp = ramp.or(length, filtered.cost(cross, withLevel, own));
        }
    }

    private static double rampWeight(int point, int length) {
        return Math.max(0, 1 - (double) point / length);
    }

    private double mean(int from, int to) {
        return Arrays.stream(values, from, to).average().orElseThrow();
    }

    private record Filtered(double phi, double levelSquares, double squares, double factor) {
        /** What is left unexplained by a shape, given its sums of products with the residuals, the level and itself. */
        double cost(double withResiduals, double withLevel, double withItself) {
            double explained = withResiduals * withResiduals / (withItself - withLevel * withLevel / levelSquares);
            return Math.max(squares - explained, 1e-12 * squares + Double.MIN_NORMAL) * factor;
        }
    }
}

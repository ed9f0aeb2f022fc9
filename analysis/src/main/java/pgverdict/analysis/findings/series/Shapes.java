package pgverdict.analysis.findings.series;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the ramp and the step in a series that are evident, large enough to matter, and no part of a cycle. */
final class Shapes {
    private static final int FEWEST_POINTS = 15;
    private static final double LEAST_STEP = 0.09;
    private static final double LEAST_RAMP = 0.12;

    /** A dip that comes again elsewhere at this share of its depth is one tooth of a saw. */
    private static final double RECURRENCE = 0.7;

    private Shapes() {}

    /** The stronger shape, and then the other kind in the part that the first leaves flat. */
    static List<Shape> find(double[] values) {
        if (values.length < FEWEST_POINTS) {
            return List.of();
        }
        ShapeFit fit = new ShapeFit(values);
        Optional<Shape> strongest = Stream.of(fit.ramp(), fit.step())
                .filter(shape -> holds(shape, values))
                .max(Comparator.comparingDouble(Shape::evidence));
        if (strongest.isEmpty()) {
            return List.of();
        }
        Shape first = strongest.get();
        if (first.kind() == Shape.Kind.RAMP) {
            Optional<Shape> step = fitPart(values, first.at(), values.length, ShapeFit::step);
            return step.isEmpty()
                    ? List.of(first)
                    : List.of(
                            fitPart(values, 0, step.get().at(), ShapeFit::ramp).orElse(first), step.get());
        }
        Optional<Shape> ramp = fitPart(values, 0, first.at(), ShapeFit::ramp);
        return ramp.isEmpty()
                ? List.of(first)
                : List.of(
                        ramp.get(),
                        fitPart(values, ramp.get().at(), values.length, ShapeFit::step)
                                .orElse(first));
    }

    private static Optional<Shape> fitPart(double[] values, int from, int to, Function<ShapeFit, Shape> kind) {
        double[] part = Arrays.copyOfRange(values, from, to);
        return part.length < FEWEST_POINTS
                ? Optional.empty()
                : Optional.of(kind.apply(new ShapeFit(part)))
                        .filter(shape -> holds(shape, part))
                        .map(shape -> shape.movedBy(from));
    }

    private static boolean holds(Shape shape, double[] values) {
        if (!shape.isEvident() || shape.after() <= 0) {
            return false;
        }
        int at = shape.at();
        int n = values.length;
        if (shape.kind() == Shape.Kind.RAMP) {
            int start = (at + 1) / 2;
            return shape.size() >= LEAST_RAMP && !recurs(values, 0, start, Math.min(at, n - start), n);
        }
        boolean recurs = at < n - at ? recurs(values, 0, at, at, n) : recurs(values, at, n, 0, at);
        return shape.before() > 0 && shape.size() >= LEAST_STEP && !recurs;
    }

    /** Whether some stretch of the rest, as long as the odd stretch, strays nearly as far the same way. */
    private static boolean recurs(double[] values, int oddFrom, int oddTo, int restFrom, int restTo) {
        int width = oddTo - oddFrom;
        double rest = sum(values, restFrom, restTo) / (restTo - restFrom);
        double depth = sum(values, oddFrom, oddTo) / width - rest;
        double window = sum(values, restFrom, restFrom + width);
        for (int end = restFrom + width; end <= restTo; end++) {
            if ((window / width - rest) / depth >= RECURRENCE) {
                return true;
            }
            window += end < restTo ? values[end] - values[end - width] : 0;
        }
        return false;
    }

    private static double sum(double[] values, int from, int to) {
        return Arrays.stream(values, from, to).sum();
    }
}

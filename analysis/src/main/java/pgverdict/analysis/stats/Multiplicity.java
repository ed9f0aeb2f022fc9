package pgverdict.analysis.stats;

import java.util.Comparator;
import java.util.stream.IntStream;
import pgverdict.analysis.model.Adjustment;

/** Adjusts a family of p-values for its size. */
public final class Multiplicity {
    private Multiplicity() {}

    /** The adjusted values, in the order given. */
    public static double[] adjust(double[] p, Adjustment adjustment) {
        int[] rising = IntStream.range(0, p.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> p[i]))
                .mapToInt(Integer::intValue)
                .toArray();
        return switch (adjustment) {
            case HOLM -> holm(p, rising);
            case BH -> benjaminiHochberg(p, rising);
            case NONE -> p.clone();
        };
    }

    /** The level at which one test passes whatever the other {@code tests} show. */
    public static double strictestAlpha(double alpha, int tests, Adjustment adjustment) {
        return adjustment == Adjustment.NONE ? alpha : alpha / tests;
    }

    private static double[] holm(double[] p, int[] rising) {
        double[] adjusted = new double[p.length];
        double highest = 0;
        for (int rank = 0; rank < p.length; rank++) {
            highest = Math.max(highest, (p.length - rank) * p[rising[rank]]);
            adjusted[rising[rank]] = Math.min(1, highest);
        }
        return adjusted;
    }

    private static double[] benjaminiHochberg(double[] p, int[] rising) {
        double[] adjusted = new double[p.length];
        double lowest = 1;
        for (int rank = p.length - 1; rank >= 0; rank--) {
            lowest = Math.min(lowest, p[rising[rank]] * p.length / (rank + 1));
            adjusted[rising[rank]] = lowest;
        }
        return adjusted;
    }
}

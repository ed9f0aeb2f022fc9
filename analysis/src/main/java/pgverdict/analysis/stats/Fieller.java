package pgverdict.analysis.stats;

import pgverdict.analysis.result.Interval;

/**
 * Fieller's interval: the ratios ρ ≥ 0 for which candidate − ρ × baseline is within a given number of standard
 * errors of zero. The variances and the covariance are those of the two means, which must not be negative.
 */
record Fieller(double baseMean, double baseVariance, double otherMean, double otherVariance, double covariance) {
    Interval at(double critical) {
        double scale = critical * critical / (baseMean * baseMean);
        double ratio = otherMean / baseMean;
        double base = scale * baseVariance;
        double other = scale * otherVariance;
        double shared = scale * covariance;
        // The bounds solve aρ² − 2bρ + c = 0. The discriminant is multiplied out, so that nothing large cancels.
        double a = 1 - base;
        double b = ratio - shared;
        double c = ratio * ratio - other;
        double root = Math.sqrt(
                Math.max(0, other - 2 * ratio * shared + ratio * ratio * base - base * other + shared * shared));
        double low = c > 0 && b + root > 0 ? Math.min(ratio, c / (b + root)) : 0;
        return new Interval(low, a > 0 ? Double.valueOf(Math.max(ratio, (b + root) / a)) : null);
    }
}

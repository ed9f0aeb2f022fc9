package pgverdict.analysis.stats;

import org.apache.commons.math3.special.Erf;

/** The sample size that gives a two-sided t-test 80% power. */
final class Power {
    private static final double POWER = 0.8;
    private static final int NORMAL_ENOUGH = 100;

    private Power() {}

    /**
     * The least n with effect × √n ≥ t(1 − α/2) + t(0.8), which stands in for the noncentral t to within a run.
     *
     * @param effect the difference, in standard deviations of one candidate run minus one baseline run
     * @param dfPerRun what each run a side adds to the degrees of freedom: 1 for pairs, up to 2 for Welch
     */
    static double runsToDetect(double effect, double dfPerRun, double alpha) {
        double z = normalCritical(alpha);
        double withKnownVariance = Math.pow((z + normalCritical(2 * (1 - POWER))) / effect, 2);
        if (withKnownVariance > NORMAL_ENOUGH) {
            // Guenther's correction for having to estimate the variance.
            return Math.ceil(withKnownVariance + z * z / (2 * dfPerRun));
        }
        int n = Math.max(2, (int) withKnownVariance);
        while (Math.abs(effect) * Math.sqrt(n) < standardErrorsNeeded((int) Math.round(dfPerRun * (n - 1)), alpha)) {
            n++;
        }
        return n;
    }

    private static double standardErrorsNeeded(int df, double alpha) {
        return StudentT.critical(df, alpha) + StudentT.critical(df, 2 * (1 - POWER));
    }

    private static double normalCritical(double alpha) {
        return Math.sqrt(2) * Erf.erfcInv(alpha);
    }
}

package pgverdict.analysis.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pgverdict.analysis.model.Adjustment;
import pgverdict.analysis.result.TTest;

/** Expected values are from R 4.2.2, by the calls in the comments. */
class ReferenceValuesTest {
    private static final double[] BASE = {7518, 7490, 7555, 7472, 7531};
    private static final double[] OTHER = {7301, 7262, 7340, 7289, 7275};
    private static final double[] P_VALUES = {0.01, 0.04, 0.03, 0.005, 0.2, 0.04};

    @Test
    void welch() {
        Welch welch = new Welch(Moments.of(BASE), Moments.of(OTHER));
        // t.test(other, base)
        assertTest(welch.test(), -11.0621391234162, 7.92854406266109, 4.2653895544412e-06);
        // uniroot(function(r) t.test(other, r * base)$p.value - 0.05, ...)
        assertThat(welch.interval(0.05).low()).isCloseTo(0.964759355222197, within(1e-10));
        assertThat(welch.interval(0.05).high()).isCloseTo(0.976771567981216, within(1e-10));
    }

    @Test
    void paired() {
        Paired paired = new Paired(BASE, 1, OTHER, 1);
        // t.test(other, base, paired = TRUE), and the same uniroot
        assertTest(paired.test(), -18.7011348678443, 4, 4.81333213449506e-05);
        assertThat(paired.interval(0.05).low()).isCloseTo(0.96649110563892, within(1e-10));
        assertThat(paired.interval(0.05).high()).isCloseTo(0.975020795825322, within(1e-10));
    }

    @Test
    void unequalCounts() {
        Welch welch = new Welch(Moments.of(101.5, 98.25), Moments.of(110.1, 108.7, 111.9, 109.4, 107.2, 112.3));
        assertTest(welch.test(), 5.56533300771951, 1.51312640552494, 0.0550652261366693);
        // 2 * pt(-abs(t), 1)
        assertTest(new ConservativeWelch(welch).test(), 5.56533300771951, 1, 0.113182473001377);
    }

    @Test
    void adjustments() {
        // p.adjust(p, "holm") and p.adjust(p, "BH")
        assertThat(Multiplicity.adjust(P_VALUES, Adjustment.HOLM))
                .containsExactly(new double[] {0.05, 0.12, 0.12, 0.03, 0.2, 0.12}, within(1e-12));
        assertThat(Multiplicity.adjust(P_VALUES, Adjustment.BH))
                .containsExactly(new double[] {0.03, 0.048, 0.048, 0.03, 0.2, 0.048}, within(1e-12));
        assertThat(Multiplicity.adjust(P_VALUES, Adjustment.NONE)).containsExactly(P_VALUES);
    }

    // ceiling(power.t.test(delta, sd, sig.level = 0.05 / tests, power = 0.8, type = ...)$n)
    @ParameterizedTest
    @CsvSource({"1,2,1,64,34", "3,2,1,9,6", "1,8,1,1006,505", "2,2,12,30,18", "5,1,12,4,5", "10,1,1,2,3"})
    void sampleSizes(double delta, double sd, int tests, double twoSamples, double pairs) {
        assertThat(Power.runsToDetect(delta / sd / Math.sqrt(2), 2, 0.05 / tests))
                .isCloseTo(twoSamples, within(1.0));
        assertThat(Power.runsToDetect(delta / sd, 1, 0.05 / tests)).isCloseTo(pairs, within(1.0));
    }

    private static void assertTest(TTest test, double t, double df, double p) {
        assertThat(test.t()).isCloseTo(t, within(1e-9));
        assertThat(test.df()).isCloseTo(df, within(1e-9));
        assertThat(test.p()).isCloseTo(p, withinPercentage(1e-7));
    }
}

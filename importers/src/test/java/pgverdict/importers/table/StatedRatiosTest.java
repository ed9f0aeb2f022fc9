package pgverdict.importers.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A ratio is never data, and is tied to the two numbers that it relates. All figures are made up. */
class StatedRatiosTest {
    @Test
    void theWrongOneAmongRightOnesShows() {
        Imported imported = Imported.text("""
                TPS
                clients  A     B     change
                1        1000  1100  +10.0%
                8        7000  7350  +5.0%
                16       9000  9360  +0.4%
                """);

        assertThat(imported.ratios()).containsExactly("tps B/A +10.0%", "tps B/A +5.0%", "tps B/A +0.4% wrong");
    }

    @Test
    void theNumbersShowWhichSideIsTheBaseline() {
        Imported imported = Imported.text("""
                TPS
                clients  A     B
                1        1100  1000  110.0%
                8        7350  7000  105.0%
                """);

        assertThat(imported.ratios()).containsExactly("tps A/B 110.0%", "tps A/B 105.0%");
    }

    @Test
    void aLoneRatioAgainstANamedBaseline() {
        Imported imported = Imported.text("""
                | step | TPS | vs baseline |
                |---|---|---|
                | baseline | 5000 | |
                | slow | 50 | |
                | slowest | 0.05 | 12,000x slower |
                """);

        assertThat(imported.ratios()).containsExactly("tps slowest/baseline 12,000x slower wrong");
    }

    @Test
    void percentagesAndFactorsInOneColumn() {
        Imported imported = Imported.text("""
                | cores | old NOPM | new NOPM | gain |
                |---|---|---|---|
                | 4 | 50,000 | 60,000 | **20%** |
                | 16 | 60,000 | 200,000 | 3x+ |
                """);

        assertThat(imported.ratios()).containsExactly("nopm new/old 20%", "nopm new/old 3x+");
    }

    @Test
    void aSpeedUpOfATimeIsItsInverse() {
        Imported imported = Imported.text("""
                Query  HEAD (ms)  Patched (ms)  Speedup
                Q1     1234.5     617.2         2.00x
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "variant=HEAD workload=Q1: time_ms=1234.5", "variant=Patched workload=Q1: time_ms=617.2");
        assertThat(imported.ratios()).containsExactly("time_ms Patched/HEAD 2.00x");
    }

    @Test
    void anOverheadIsALoss() {
        Imported imported = Imported.text("""
                | Audit | TPS | Overhead |
                |---|---|---|
                | no audit | 10000 | - |
                | triggers | 7500 | 25% |
                """);

        assertThat(imported.ratios()).containsExactly("tps triggers/no audit 25%");
    }

    @Test
    void aRowOfRatios() {
        Imported imported = Imported.text("""
                TPS
                clients  1     8
                master   1000  7000
                patched  1100  6650
                change   +10%  −5%
                """);

        assertThat(imported.ratios()).containsExactly("tps patched/master +10%", "tps patched/master -5%");
        assertThat(imported.runs()).hasSize(4);
    }

    @Test
    void bareNumbersUnderARatioHeading() {
        Imported imported = Imported.text("""
                clients,master tps,patched tps,patched/master
                8,7010,7300,1.04
                """);

        assertThat(imported.runs())
                .containsExactly("clients=8 variant=master: tps=7010", "clients=8 variant=patched: tps=7300");
        assertThat(imported.ratios()).containsExactly("tps patched/master 1.04");
    }

    @Test
    void eachCandidateHasItsColumn() {
        Imported imported = Imported.text("""
                              tps             relative
                clients  master  v1    v2    v1    v2
                8        7000    7700  6300  110%  90%
                """);

        assertThat(imported.ratios()).containsExactly("tps v1/master 110%", "tps v2/master 90%");
    }

    @Test
    void percentagesOfSomethingElseAreNoRatios() {
        Imported imported = Imported.text("""
                build,tps,cpu
                old,7010,85%
                new,7300,60%
                """);

        assertThat(imported.runs()).containsExactly("variant=old: tps=7010", "variant=new: tps=7300");
        assertThat(imported.ratios()).isEmpty();
    }
}

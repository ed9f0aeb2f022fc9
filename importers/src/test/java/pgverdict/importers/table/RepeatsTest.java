package pgverdict.importers.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The ways in which people show repeated runs, or sum them up. All figures are made up. */
class RepeatsTest {
    @Test
    void runsAsRowsAboveTheirAverage() {
        Imported imported = Imported.text("""
                run     tps
                warmup  6100
                1       7518
                2       7490
                avg     7504
                """);

        assertThat(imported.runs()).containsExactly("warm-up: tps=6100", "run=1: tps=7518", "run=2: tps=7490");
        assertThat(imported.problems()).isEmpty();
    }

    @Test
    void runsAsColumnsBesideTheirBest() {
        Imported imported = Imported.text("""
                TPS:
                        run1    run2    best
                HEAD    10100   10250   10250
                """);

        assertThat(imported.runs()).containsExactly("run=1 variant=HEAD: tps=10100", "run=2 variant=HEAD: tps=10250");
    }

    @Test
    void runsListedInACellHaveNoOrder() {
        Imported imported = Imported.text("""
                - **master**: 7,555 TPS (baseline) {7,490, 7,555}
                - **patched**: 7,340 TPS (-2.8%) {7,262, 7,340}
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "variant=master: tps=7490",
                        "variant=master: tps=7555",
                        "variant=patched: tps=7262",
                        "variant=patched: tps=7340");
        assertThat(imported.ratios()).containsExactly("tps patched/master -2.8%");
        assertThat(imported.dataset().declaredBaseline()).isEqualTo("master");
    }

    @Test
    void runsNumberedInTheirNames() {
        Imported imported = Imported.text("""
                name,tps
                zfs,1001
                zfs-1,1002
                xfs,1101
                xfs-1,1102
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "run=0 variant=zfs: tps=1001",
                        "run=1 variant=zfs: tps=1002",
                        "run=0 variant=xfs: tps=1101",
                        "run=1 variant=xfs: tps=1102");
        assertThat(imported.problems()).singleElement().asString().contains("note 1", "numbered runs");
    }

    @Test
    void numberedPatchesAreNoRuns() {
        Imported imported = Imported.text("""
                name,tps
                a-v1,1001
                a-v2,1002
                b-v1,1101
                b-v2,1102
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "variant=a-v1: tps=1001",
                        "variant=a-v2: tps=1002",
                        "variant=b-v1: tps=1101",
                        "variant=b-v2: tps=1102");
    }

    @Test
    void meanAndDeviationWithTheCountInTheCaption() {
        Imported imported = Imported.text("""
                Average TPS over 5 runs:

                test  master         patched
                ro    7513 +/- 33    7293 ± 1%
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "variant=master workload=ro: tps=7513(sd 33, n 5)",
                        "variant=patched workload=ro: tps=7293(sd 72.93, n 5)");
    }

    @Test
    void anIntervalIsNoDeviation() {
        Imported imported = Imported.text("""
                | build | TPS (mean ± 95% CI) | n |
                |---|---|---|
                | old | 1001 ± 12 | 5 |
                | new | 1101 ± 14 | 5 |
                """);

        assertThat(imported.runs())
                .containsExactly("variant=old: tps=1001(sd ?, n 5)", "variant=new: tps=1101(sd ?, n 5)");
    }

    @Test
    void theMeanStandsInForRunsBeforeOtherStatistics() {
        Imported imported = Imported.text("""
                version,median tps,mean tps,stddev,min,max,n
                16,7518,7513.2,32.9,7472,7555,5
                17,7289,7293.4,29.9,7262,7340,4
                """);

        assertThat(imported.runs())
                .containsExactly("variant=16: tps=7513.2(sd 32.9, n 5)", "variant=17: tps=7293.4(sd 29.9, n 4)");
    }

    @Test
    void aDeviationBesideALatencyIsWithinTheRun() {
        Imported imported = Imported.text("""
                tps,latency_ms,stddev
                1000.5,3.9,1.2
                """);

        assertThat(imported.runs()).containsExactly(": latency_avg_ms=3.9 latency_stddev_ms=1.2 tps=1000.5");
    }

    @Test
    void runsBetweenSingleSpacesUnderEachHeading() {
        Imported imported = Imported.text("""
                TPS:
                clients   old         new
                8         7010 7020   7300 7310
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "clients=8 variant=old: tps=7010",
                        "clients=8 variant=old: tps=7020",
                        "clients=8 variant=new: tps=7300",
                        "clients=8 variant=new: tps=7310");
    }

    @Test
    void runsListedAfterTheMetric() {
        Imported imported = Imported.text("""
                old: tps = 7010, 7020
                new: tps = 7300, 7310
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "variant=old: tps=7010",
                        "variant=old: tps=7020",
                        "variant=new: tps=7300",
                        "variant=new: tps=7310");
    }
}

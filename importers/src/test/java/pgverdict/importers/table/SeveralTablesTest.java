package pgverdict.importers.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Tables of one text may be variants, repeats, quotes or summaries of each other. All figures are made up. */
class SeveralTablesTest {
    @Test
    void captionsNameTheVariants() {
        Imported imported = Imported.text("""
                On master I get the following:

                clients  tps
                8        7010

                And here is what I see on patched:

                clients  tps
                8        7300
                """);

        assertThat(imported.runs())
                .containsExactly("clients=8 variant=master: tps=7010", "clients=8 variant=patched: tps=7300");
        assertThat(imported.problems()).isEmpty();
    }

    @Test
    void equalNumbersUnderOtherCaptionsAreOtherRuns() {
        Imported imported = Imported.text("""
                Before:
                clients  tps
                8        7010
                16       9020

                After:
                clients  tps
                8        7010
                16       9020
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "clients=8 variant=Before: tps=7010",
                        "clients=16 variant=Before: tps=9020",
                        "clients=8 variant=After: tps=7010",
                        "clients=16 variant=After: tps=9020");
    }

    @Test
    void sectionsGiveALabelEach() {
        Imported imported = Imported.text("""
                ## read-only
                ### old
                clients  tps
                8        7010
                ### new
                clients  tps
                8        7300
                ## read-write
                ### old
                clients  tps
                8        701
                ### new
                clients  tps
                8        730
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "clients=8 variant=old workload=read-only: tps=7010",
                        "clients=8 variant=new workload=read-only: tps=7300",
                        "clients=8 variant=old workload=read-write: tps=701",
                        "clients=8 variant=new workload=read-write: tps=730");
    }

    @Test
    void captionsNumberTheRuns() {
        Imported imported = Imported.text("""
                Run 1:
                clients  tps
                8        7010

                Run 2:
                clients  tps
                8        7010
                """);

        assertThat(imported.runs()).containsExactly("clients=8 run=1: tps=7010", "clients=8 run=2: tps=7010");
    }

    @Test
    void tablesThatNothingTellsApartAreNotPooled() {
        Imported imported = Imported.text("""
                variant,tps
                a,100
                b,110





                variant,tps
                a,200
                b,220
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "table=1 variant=a: tps=100",
                        "table=1 variant=b: tps=110",
                        "table=2 variant=a: tps=200",
                        "table=2 variant=b: tps=220");
        assertThat(imported.problems()).singleElement().asString().contains("note", "kept apart");
    }

    @Test
    void nearlyEqualSizesPairUp() {
        Imported imported = Imported.text("""
                Old:
                | size | tps |
                | 5012 MB | 4100 |
                | 20 GB | 900 |

                New:
                | size | tps |
                | 5011 MB | 4400 |
                | 20 GB | 950 |
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "size=5012 MB variant=Old: tps=4100",
                        "size=20 GB variant=Old: tps=900",
                        "size=5012 MB variant=New: tps=4400",
                        "size=20 GB variant=New: tps=950");
        assertThat(imported.problems()).singleElement().asString().contains("note 7", "\"5011 MB\"", "\"5012 MB\"");
    }

    @Test
    void aQuotedTableIsTheSameRuns() {
        Imported imported = Imported.text("""
                Before:
                clients  tps
                8        7010

                After:
                clients  tps
                8        7300

                > clients  tps
                > 8        7300

                Nice!
                """);

        assertThat(imported.runs())
                .containsExactly("clients=8 variant=Before: tps=7010", "clients=8 variant=After: tps=7300");
        assertThat(imported.dataset().runs().get(1).sources()).hasSize(2);
    }

    @Test
    void equalRowsOfOneTableAreTwoRuns() {
        Imported imported = Imported.text("""
                variant,tps
                a,100
                a,100
                """);

        assertThat(imported.runs()).containsExactly("variant=a: tps=100", "variant=a: tps=100");
    }

    @Test
    void aSummaryGivesWayToItsRuns() {
        Imported imported = Imported.text("""
                build,mean tps,sd
                old,1002,1.4
                new,1102,1.4

                Each run:

                build,tps
                old,1001
                old,1003
                new,1101
                new,1103
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "variant=old: tps=1001",
                        "variant=old: tps=1003",
                        "variant=new: tps=1101",
                        "variant=new: tps=1103");
    }

    @Test
    void aTableOfAnotherMetricAddsToTheRuns() {
        Imported imported = Imported.text("""
                TPS:
                clients  master  patched
                8        7010    7300

                Latency in microseconds:
                clients  master  patched
                8        1141    1096
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "clients=8 variant=master: latency_avg_ms=1.141 tps=7010",
                        "clients=8 variant=patched: latency_avg_ms=1.096 tps=7300");
    }

    @Test
    void aHeaderlessListOfRunsReplacesTheirAverages() {
        Imported imported = Imported.text("""
                TPS:
                clients  master  patched
                8        7011    7302

                Raw data:

                master 8 1 7010
                master 8 2 7012
                patched 8 1 7300
                patched 8 2 7304
                """);

        assertThat(imported.runs())
                .containsExactly(
                        "clients=8 run=1 variant=master: tps=7010",
                        "clients=8 run=2 variant=master: tps=7012",
                        "clients=8 run=1 variant=patched: tps=7300",
                        "clients=8 run=2 variant=patched: tps=7304");
    }

    @Test
    void aTableOfIntervalsAddsNoRows() {
        Imported imported = Imported.text("""
                TPS (tps), higher is better

                clients  master  patched    ratio
                      8    7010     7300  104.14%

                clients            95% CI     p  verdict
                      8  101.2 to 107.1%  0.02  better
                """);

        assertThat(imported.runs())
                .containsExactly("clients=8 variant=master: tps=7010", "clients=8 variant=patched: tps=7300");
    }
}

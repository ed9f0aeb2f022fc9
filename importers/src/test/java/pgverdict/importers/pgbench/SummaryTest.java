package pgverdict.importers.pgbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static pgverdict.importers.console.ToolFixtures.file;
import static pgverdict.importers.console.ToolFixtures.only;
import static pgverdict.importers.console.ToolFixtures.recorded;
import static pgverdict.importers.console.ToolFixtures.summary;
import static pgverdict.importers.console.ToolFixtures.value;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.Script;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.Status;
import pgverdict.analysis.model.TimeSeries;
import pgverdict.importers.console.ToolFixtures;

class SummaryTest {
    private static Dataset read(String text) {
        return ToolFixtures.read(new PgbenchFormat(), text);
    }

    private static String output(String recording) {
        return recorded(recording + "/output.txt");
    }

    private static Run withCommand(String recording) {
        return only(read("$ " + recorded(recording + "/command.txt") + output(recording)));
    }

    @Test
    void readsLabelsMetricsAndDetails() {
        Run run = only(read(output("pg18-debian-server")));

        assertThat(run.id()).isEqualTo("out.txt:3");
        assertThat(run.labels())
                .isEqualTo(Map.of("workload", "tpcb-like", "scale", "1", "clients", "2", "mode", "simple"));
        assertThat(run.metrics())
                .isEqualTo(Map.of(
                        "tps", Measurement.rounded(328.820816, 1e-6),
                        "latency_avg_ms", Measurement.rounded(6.082, 0.001).asDerived(),
                        "transactions", Measurement.exact(100)));
        assertThat(run.details())
                .containsEntry("tool_version", "18.6")
                .containsEntry("server_version", "15.20")
                .containsEntry("transactions_per_client", "50")
                .containsEntry("elapsed_s", "0.304")
                .containsEntry("updates_branches", "true");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "> > ",
                ">",
                "    ",
                "bench-1  | ",
                "2031-03-04T10:11:12.5Z ",
                "out.txt:",
                "[10:11:12] INFO - ",
                "\u001b[36mdb |\u001b[0m ",
                "# ",
                "- "
            })
    void readsTheSameBehindAnyPrefix(String prefix) {
        Run plain = only(read(output("pg18-retries-two-scripts")));
        Run prefixed = only(read(output("pg18-retries-two-scripts")
                .lines()
                .map(line -> prefix + line + "\r\n")
                .collect(Collectors.joining())));

        assertThat(prefixed.metrics()).isEqualTo(plain.metrics());
        assertThat(prefixed.labels()).isEqualTo(plain.labels());
        assertThat(prefixed.scripts()).isEqualTo(plain.scripts());
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "<br>", "\\n", "\n\n"})
    void readsAnOutputWhoseLineBreaksWereReplaced(String replacement) {
        Run plain = only(read(summary(1, 4)));
        Run changed = only(read(summary(1, 4).replace("\n", replacement)));

        assertThat(changed.metrics()).isEqualTo(plain.metrics());
        assertThat(changed.labels()).isEqualTo(plain.labels());
    }

    @Test
    void keepsScriptBlocksApartFromTheTotals() {
        Run run = only(read(output("pg18-retries-two-scripts")));

        assertThat(value(run, "transactions")).isEqualTo(736);
        assertThat(run.status()).isEqualTo(Status.OK);
        assertThat(run.labels()).containsEntry("workload", "conflict+read").doesNotContainKey("scale");
        assertThat(run.scripts().get(0).metrics())
                .containsEntry("transactions", 341.0)
                .containsEntry("tps", 376.727311)
                .containsEntry("latency_avg_ms", 4.82);
        assertThat(run.scripts().get(0).statements().get(3))
                .isEqualTo(new Script.Statement(
                        "UPDATE pgbench_branches SET bbalance = bbalance + :delta WHERE bid = 1;", 0.094, 64, 344));
    }

    @Test
    void readsOlderScriptBlocks() {
        Run weighted = only(read(output("pg9.6-two-scripts-per-statement")));
        Run unnamed = withCommand("pg9.5-two-scripts-per-statement");

        assertThat(weighted.labels()).containsEntry("workload", "read@7+write@3");
        assertThat(weighted.scripts().get(1).metrics()).containsEntry("tps", 2551.383922);
        assertThat(unnamed.scripts()).extracting(Script::name).containsExactly("read", "write");
        assertThat(unnamed.scripts().get(1).statements()).hasSize(5);
    }

    @Test
    void aLatencyOfZeroIsNoMeasurement() {
        assertThat(only(read(output("pg9.5-transactions"))).metrics()).containsOnlyKeys("tps", "transactions");
    }

    @Test
    void reconnectingRunsTakeTheRateThatHappened() {
        Dataset bare = read(output("pg13-connect"));

        assertThat(value(withCommand("pg13-connect"), "tps")).isEqualTo(290.261726);
        assertThat(value(only(bare), "tps")).isEqualTo(423.302112);
        assertThat(bare.problems()).singleElement().asString().contains("-C");
        assertThat(only(read(output("pg18-connect"))).hasFlag(Details.RECONNECT))
                .isTrue();
    }

    @Test
    void skippedTransactionsAreNoThroughput() {
        Run run = withCommand("pg10-log-rate-latency-limit");

        assertThat(value(run, "transactions")).isEqualTo(2961 - 567);
        assertThat(value(run, "tps")).isCloseTo(1476.681494 * 2394 / 2961, within(1e-9));
        assertThat(run.labels()).containsEntry("rate", "1500");
        assertThat(only(read(output("pg13-transactions-skipped"))).status()).isEqualTo(Status.OK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pg18-aborted", "pg12-sql-error", "pg10-sql-error"})
    void seesAnAbortWithAndWithoutStderr(String recording) {
        String stdout = output(recording)
                .lines()
                .filter(line -> !line.contains("aborted"))
                .collect(Collectors.joining("\n"));

        assertThat(only(read(stdout)).status()).isEqualTo(Status.ABORTED);
        assertThat(read(output("pg9.5-transactions") + output(recording) + summary(2, 4))
                        .runs())
                .extracting(Run::status)
                .containsExactly(Status.OK, Status.ABORTED, Status.OK);
    }

    @Test
    void progressLinesBecomeTheSeries() {
        Run stalled = only(read(output("pg18-stall")));
        Run stamped = only(read(output("pg18-progress-timestamp")));

        assertThat(stalled.series().size()).isEqualTo(5);
        assertThat(stalled.series().latencyMs(0)).isNaN();
        assertThat(stalled.series().latencyMs(2)).isEqualTo(2503.168);
        assertThat(stalled.metrics().get("latency_avg_ms").derived()).isFalse();
        assertThat(stamped.series().start(1)).isEqualTo(1);
        assertThat(stamped.series().tps(1)).isEqualTo(594.1);
        assertThat(stamped.startTime()).contains(Instant.ofEpochMilli(1798171715059L));
    }

    private static String stream(String recording, boolean stderr) {
        return output(recording)
                .lines()
                .filter(line -> stderr == (line.startsWith("progress") || line.startsWith("starting")))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    @Test
    void joinsStderrThatWasKeptApart() {
        List<String> both = List.of("pg18-progress", "pg18-progress-timestamp");
        List<TimeSeries> expected =
                both.stream().map(name -> only(read(output(name))).series()).toList();
        Dataset files = ToolFixtures.read(
                new PgbenchFormat(),
                both.stream()
                        .flatMap(name -> Stream.of(
                                file(name + "1.err", stream(name, true)), file(name + "1.out", stream(name, false))))
                        .toList());
        Dataset appended = read(both.stream()
                .map(name -> stream(name, false) + stream(name, true))
                .collect(Collectors.joining()));

        assertThat(files.runs()).extracting(Run::series).isEqualTo(expected);
        assertThat(files.runs().get(0).sources())
                .extracting(Source::path)
                .containsExactly("pg18-progress1.out", "pg18-progress1.err");
        assertThat(appended.runs()).extracting(Run::series).isEqualTo(expected);
        assertThat(files.problems()).isEmpty();
        assertThat(appended.problems()).isEmpty();
    }

    @Test
    void anotherRunsProgressIsNotJoined() {
        Dataset dataset = ToolFixtures.read(
                new PgbenchFormat(),
                List.of(
                        file("a.txt", stream("pg18-progress", true)),
                        file("b.txt", stream("pg18-progress-timestamp", false))));

        assertThat(only(dataset).series()).isNull();
        assertThat(dataset.problems()).singleElement().asString().contains("a.txt", "no summary");
    }

    @Test
    void idsStayWhenTheFileGrows() {
        List<Run> grown = read(summary(1, 4) + summary(2, 4)).runs();

        assertThat(grown.get(0).id()).isEqualTo(only(read(summary(1, 4))).id());
        assertThat(grown).extracting(Run::placeInLog).containsExactly(1, 2);
    }

    @Test
    void saysWhyThereIsNoResult() {
        String whole = summary(1, 4);

        assertThat(read(output("pg18-no-server")).problems())
                .singleElement()
                .asString()
                .contains("out.txt:1", "Connection refused");
        assertThat(read(output("pg18-rate-no-work")).problems())
                .singleElement()
                .asString()
                .contains("no transactions");
        assertThat(read(whole.substring(0, whole.indexOf("1.123456"))).problems())
                .singleElement()
                .asString()
                .contains("breaks off");
    }

    @Test
    void passesOverScriptsAndProse() {
        Dataset dataset = read("pgbench -c 8 -T 60 | grep 'tps = '\nI see tps = 1200 or so; duration: 5 s\n");

        assertThat(dataset.runs()).isEmpty();
        assertThat(dataset.problems()).isEmpty();
    }

    @Test
    void onlyTextWithOtherFiguresMayHoldATable() throws IOException {
        PgbenchFormat format = new PgbenchFormat();
        String plain = "2031-03-04 10:00:00 run 1\n" + output("pg18-retries-two-scripts") + output("pg18-aborted");

        assertThat(format.mayHoldTables(file("a.txt", plain))).isFalse();
        assertThat(format.mayHoldTables(file("a.txt", plain + "master 5100\npatched 5300\n")))
                .isTrue();
    }

    @Test
    void findsASummaryAfterALongPreamble() {
        assertThat(value(only(read("compiling another file\n".repeat(20_000) + summary(1, 4))), "tps"))
                .isEqualTo(1001.123456);
    }
}

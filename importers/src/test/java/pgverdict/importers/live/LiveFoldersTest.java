package pgverdict.importers.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.Status;
import pgverdict.importers.Importer;
import pgverdict.importers.Sources;
import pgverdict.importers.format.Progress;

/** The stored format is spelled out here, with made-up figures, so that no change to the writer can move it. */
class LiveFoldersTest {
    private static final String MANIFEST = """
            {"kind": "pgverdict-live-folder", "format": 1, "name": "trial", "finished": true, "notes": [],
             "varied": ["work_mem"], "environment": {"cores": "4"},
             "variants": [
              {"name": "zeta", "version": "18.1", "build": {"binary_sha256": "ab"}, "stated": [],
               "settings": {"work_mem": "4MB", "geqo": "on"}},
              {"name": "master", "version": "18.1", "build": {"binary_sha256": "ab"}, "stated": ["work_mem"],
               "settings": {"work_mem": "8MB", "geqo": "on"}}]}
            """;
    private static final String RECORD = """
            {"kind": "pgverdict-live-run", "format": 1, "labels": {"variant": "%s", "scale": "3", "block": "1"},
             "attempt": %d, "abort_reason": "%s", "details": {"start_time": "2026-01-02T03:04:05Z"},
             "counters": {"wal_bytes": 5000000, "wal_fpi": 250, "blocks_hit": 990, "blocks_read": 10, "autovacuums": 2}}
            """;
    private static final String OUTPUT = """
            transaction type: mine.sql
            scaling factor: 1
            number of clients: 2
            duration: 10 s
            number of transactions actually processed: 1000
            tps = 100.000000 (without initial connection time)
            """;

    @TempDir
    Path folder;

    private static Path run(Path root, String variant, int attempt, String abortReason, String output)
            throws IOException {
        Path run = Files.createDirectories(root.resolve("runs/block-01/mine_try" + attempt + "/" + variant));
        Files.writeString(root.resolve("live.json"), MANIFEST);
        Files.writeString(root.resolve("experiment.toml"), "format = 1\n");
        Files.writeString(run.resolve("run.json"), RECORD.formatted(variant, attempt, abortReason));
        Files.writeString(run.resolve("output.txt"), output);
        Files.writeString(run.resolve("server.log"), "LOG:  checkpoint complete\n");
        return run;
    }

    private static Dataset open(Path... paths) {
        return Importer.open(Sources.of(List.of(paths)), Progress.NONE).dataset();
    }

    @Test
    void takesLabelsFromTheRecordAndFiguresFromTheTool() throws IOException {
        run(folder, "master", 1, "", OUTPUT);
        run(folder, "zeta", 1, "", OUTPUT);

        Dataset dataset = open(folder);

        assertThat(dataset.problems()).isEmpty();
        assertThat(dataset.declaredBaseline()).isEqualTo("zeta");
        assertThat(dataset.runs()).hasSize(2);
        Run run = dataset.runs().get(0);
        assertThat(run.labels()).isEqualTo(Map.of("variant", "master", "scale", "3", "block", "1"));
        assertThat(run.value(Metrics.TPS)).hasValue(100);
        assertThat(run.value(Metrics.WAL_BYTES)).hasValue(5_000_000);
        assertThat(run.value(Metrics.WAL_FPI_PER_TXN)).hasValue(0.25);
        assertThat(run.value(Metrics.CACHE_HIT_PCT)).hasValue(99);
        assertThat(run.startTime()).hasValue(Instant.parse("2026-01-02T03:04:05Z"));
        assertThat(run.details())
                .containsAllEntriesOf(Map.of(
                        "setting.work_mem", "8MB", "varied_settings", "work_mem", "env.cores", "4", "autovacuums", "2"))
                .doesNotContainKey("setting.geqo");
    }

    @Test
    void anAbortedRunNeedsNoSummary() throws IOException {
        run(folder, "zeta", 1, "the server died", "progress: 1.0 s, 90.0 tps, lat 2.000 ms stddev 0.100\n");

        Dataset dataset = open(folder);

        assertThat(dataset.problems()).isEmpty();
        assertThat(dataset.runs()).singleElement().satisfies(run -> {
            assertThat(run.status()).isEqualTo(Status.ABORTED);
            assertThat(run.details()).containsEntry(Details.ABORT_REASON, "the server died");
        });
    }

    @Test
    void aRunWhoseBlockWasRepeatedIsListedButNotCounted() throws IOException {
        Path first = run(folder, "zeta", 1, "", OUTPUT);
        run(folder, "zeta", 2, "", OUTPUT);

        assertThat(open(folder).runs()).singleElement().matches(run -> run.id().contains("try2"));
        assertThat(open(folder).problems())
                .singleElement()
                .matches(problem -> problem.source().path().contains("try1"));
        assertThat(open(first).runs())
                .singleElement()
                .matches(run -> run.labels().get("variant").equals("zeta"));
    }

    @Test
    void twoExperimentsAreNotPooled() throws IOException {
        run(folder.resolve("monday"), "zeta", 1, "", OUTPUT);
        run(folder.resolve("tuesday"), "zeta", 1, "", OUTPUT);

        assertThat(open(folder).runs())
                .extracting(run -> run.labels().get("experiment"))
                .containsExactly("monday", "tuesday");
    }

    @Test
    void aReportKeptInTheFolderAddsNoRuns() throws IOException {
        run(folder, "zeta", 1, "", OUTPUT);
        Files.writeString(
                folder.resolve("report.md"),
                "# trial\n\nA report by pgverdict.\n\n| variant | tps |\n|---|---|\n| a | 1 |\n| b | 2 |\n");

        assertThat(open(folder).runs()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            live.json | "format": 1      | "format": 3      | 0 | in format 3, from a newer pgverdict
            live.json | "notes"          | "remarks"        | 0 | cannot be read
            live.json | "finished": true | "finished": false | 2 | still running, or was interrupted
            run.json  | "attempt": 1     | "attempt": 1, "x": 1 | 1 | the key "x" is unknown
            run.json  | "attempt": 1,    | ''               | 1 | "attempt" is missing
            run.json  | 5000000          | "lots"           | 1 | "counters.wal_bytes"
            run.json  | 5000000          | null             | 1 | "counters.wal_bytes"
            run.json  | {"kind"          | "kind"           | 1 | JSON is broken at line 1
            """)
    void damageIsNamedAndCostsOnlyItself(String file, String good, String bad, int runs, String cause)
            throws IOException {
        run(folder, "master", 1, "", OUTPUT);
        Path run = run(folder, "zeta", 1, "", OUTPUT);
        Path damaged = (file.equals("live.json") ? folder : run).resolve(file);
        Files.writeString(damaged, Files.readString(damaged).replace(good, bad));

        Dataset dataset = open(folder);

        assertThat(dataset.runs()).hasSize(runs);
        assertThat(dataset.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.source().path()).endsWith(file);
            assertThat(problem.message()).contains(cause);
        });
    }
}

package pgverdict.importers.pgbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static pgverdict.importers.console.ToolFixtures.only;
import static pgverdict.importers.console.ToolFixtures.value;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.Source;
import pgverdict.importers.console.ToolFixtures;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.format.Progress;
import pgverdict.importers.format.Reading;
import pgverdict.importers.input.InputFiles;

class LogChunksTest {
    @TempDir
    Path folder;

    private List<InputFile> write(List<String> texts) throws IOException {
        List<InputFile> files = new ArrayList<>();
        for (String text : texts) {
            String name = "pgbench_log.77" + (files.isEmpty() ? "" : "." + files.size());
            files.add(InputFiles.ofPath(
                    name, Files.writeString(folder.resolve(name), text, StandardCharsets.ISO_8859_1)));
        }
        return files;
    }

    @ParameterizedTest
    @CsvSource({"1, 8000000", "1, 4099", "2, 65536", "3, 1000", "8, 30011"})
    void percentilesAgreeWithAnExactSort(int threads, long chunkBytes) throws IOException {
        List<MadeUpLog> logs = IntStream.range(0, threads)
                .mapToObj(thread -> new MadeUpLog(thread, 24_000 / threads, 1000, MadeUpLog.START, thread))
                .toList();
        long[] sorted = logs.stream()
                .flatMap(log -> log.latencies.stream())
                .mapToLong(Long::longValue)
                .sorted()
                .toArray();

        Run run = only(ToolFixtures.read(
                new PgbenchFormat(chunkBytes),
                write(logs.stream().map(MadeUpLog::text).toList())));

        assertThat(value(run, "transactions")).isEqualTo(24_000);
        assertThat(value(run, "latency_avg_ms")).isCloseTo(Arrays.stream(sorted).sum() / 24e6, withinPercentage(1e-9));
        for (int perMille = 1; perMille <= 1000; perMille++) {
            assertThat(run.latencies().percentileMs(perMille / 10.0))
                    .isCloseTo(sorted[perMille * 24 - 1] / 1000.0, withinPercentage(0.05));
        }
        assertThat(value(run, "latency_p999_ms")).isCloseTo(sorted[999 * 24 - 1] / 1000.0, withinPercentage(0.05));
    }

    @Test
    void damageIsFoundAtTheSameLinesWhereverTheChunksSplit() throws IOException {
        MadeUpLog log = new MadeUpLog(0, 300, 100, MadeUpLog.START, 1);
        log.lines.set(250, "0 126 12x4 0 1900000002 510000");
        log.lines.set(260, "");
        log.lines.set(270, "\0".repeat(3000));
        List<InputFile> files = write(List.of(log.text() + "1 151 77 0 19000"));
        Dataset whole = ToolFixtures.read(new PgbenchFormat(), files);

        assertThat(value(only(whole), "transactions")).isEqualTo(297);
        assertThat(whole.problems())
                .extracting(problem -> problem.source().line())
                .containsExactly(251, 301);
        for (int chunkBytes = 17; chunkBytes < 90; chunkBytes += 3) {
            assertThat(ToolFixtures.read(new PgbenchFormat(chunkBytes), files)).isEqualTo(whole);
        }
    }

    @Test
    void aLineLongerThanTheBufferCostsOnlyItself() throws IOException {
        MadeUpLog log = MadeUpLog.ofThread(0);
        log.lines.add(600, "7".repeat(400_000));
        List<InputFile> files = write(List.of(log.text()));
        Dataset whole = ToolFixtures.read(new PgbenchFormat(), files);

        assertThat(value(only(whole), "transactions")).isEqualTo(1000);
        assertThat(whole.problems())
                .singleElement()
                .extracting(Problem::source)
                .isEqualTo(new Source("pgbench_log.77", 601));
        assertThat(ToolFixtures.read(new PgbenchFormat(50_000), files)).isEqualTo(whole);
    }

    /** A leading blank keeps a line off the fast path, which must not change what it means. */
    @ParameterizedTest
    @ValueSource(strings = {"", " 35", " 35 2", "\r"})
    void theFastPathReadsWhatTheSlowOneDoes(String lineEnd) throws IOException {
        Random random = new Random(5);
        MadeUpLog log = new MadeUpLog(0, 20_000, 5000, MadeUpLog.START, 2);
        log.lines.replaceAll(line -> line + lineEnd);
        for (int i = 400; i < log.lines.size(); i += 3) {
            StringBuilder line = new StringBuilder(log.lines.get(i));
            int at = random.nextInt(line.length());
            switch (random.nextInt(4)) {
                case 0 -> line.setCharAt(at, "0189 :/x\u00b5\t".charAt(random.nextInt(10)));
                case 1 -> line.deleteCharAt(at);
                case 2 -> line.insert(at, Long.toString(random.nextLong(1L << random.nextInt(1, 40))));
                default -> line.insert(at, ' ');
            }
            log.lines.set(i, line.toString());
        }
        Dataset fast = ToolFixtures.read(new PgbenchFormat(), write(List.of(log.text())));
        log.lines.replaceAll(line -> " " + line);

        assertThat(value(only(fast), "transactions")).isBetween(13_000.0, 19_000.0);
        assertThat(ToolFixtures.read(new PgbenchFormat(), write(List.of(log.text()))))
                .isEqualTo(fast);
    }

    @Test
    void reportsEveryByteAndCanBeCancelled() throws IOException {
        List<InputFile> files = write(List.of(MadeUpLog.ofThread(0).text()));
        List<Long> done = new ArrayList<>();
        new PgbenchFormat(5000)
                .read(
                        files,
                        new Reading(
                                (file, bytes, total) -> done.add(bytes),
                                files.get(0).size()));
        Progress cancelling = new Progress() {
            @Override
            public void update(String file, long doneBytes, long totalBytes) {}

            @Override
            public boolean cancelled() {
                return true;
            }
        };

        assertThat(done).hasSizeGreaterThan(3).isSorted().endsWith(files.get(0).size());
        assertThatThrownBy(() -> new PgbenchFormat(5000).read(files, new Reading(cancelling, 1)))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void oneThreadsFileOpenedAloneGetsNoTps() throws IOException {
        List<InputFile> files = write(
                List.of(MadeUpLog.ofThread(0).text(), MadeUpLog.ofThread(1).text()));
        Dataset dataset = ToolFixtures.read(new PgbenchFormat(), files.subList(0, 1));

        assertThat(only(dataset).metrics()).doesNotContainKey("tps");
        assertThat(dataset.problems()).singleElement().asString().contains("pgbench_log.77.1");
    }
}

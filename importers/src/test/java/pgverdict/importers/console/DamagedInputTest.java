package pgverdict.importers.console;

import static org.assertj.core.api.Assertions.assertThat;
import static pgverdict.importers.console.ToolFixtures.file;
import static pgverdict.importers.console.ToolFixtures.folder;
import static pgverdict.importers.console.ToolFixtures.summary;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.TimeSeries;
import pgverdict.importers.benchbase.BenchBaseFormat;
import pgverdict.importers.format.Format;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.hammerdb.HammerDbFormat;
import pgverdict.importers.hammerdb.MadeUpHammerDb;
import pgverdict.importers.pgbench.PgbenchFormat;
import pgverdict.importers.sysbench.SysbenchFormat;

/** Whatever happens to a file, its format neither throws nor hangs, and gives no absurd run. */
class DamagedInputTest {
    private static final List<Format> FORMATS =
            List.of(new PgbenchFormat(), new SysbenchFormat(), new BenchBaseFormat(), new HammerDbFormat());
    private static final List<String> INSERTS = List.of(
            "99999999999999999999999",
            "0",
            "-",
            ".",
            "1e999",
            "nan",
            "\n",
            "\0\0\0",
            "|",
            "  ",
            "\t",
            "\"",
            "(",
            "\\n",
            "<br>",
            "\u00ff",
            ",",
            "\r",
            "> ");
    private static final List<List<InputFile>> SAMPLES = samples();

    private static List<List<InputFile>> samples() {
        List<List<InputFile>> samples = new ArrayList<>();
        try (Stream<Path> recordings = Files.list(ToolFixtures.RECORDED)) {
            recordings
                    .filter(Files::isDirectory)
                    .sorted()
                    .forEach(path -> samples.add(folder(path.getFileName().toString())));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
        Stream.of("pg18-log-sampling", "pg18-aggregate-2s", "pg18-log-prefix")
                .forEach(name -> samples.add(folder(name, ".txt")));
        samples.add(folder("benchbase-warmup", "summary", "output"));
        samples.add(List.of(
                file("a.log", MadeUpHammerDb.test(4, 5000) + MadeUpHammerDb.PROFILE),
                file("b.json", MadeUpHammerDb.JOB)));
        samples.add(List.of(file(
                "mail.txt",
                "# master, jit=on\nwarm-up\n" + summary(0, 4) + "$ pgbench -c4 -T10 -p 1\n" + summary(1, 4)
                        + "Tue Mar  4 10:00:01 UTC 2031\n# patched, jit=off\nHost: a 2\n" + summary(2, 4)
                        + "Host: b 3\n" + summary(3, 4))));
        return samples;
    }

    @Property(tries = 1200, seed = "20", shrinking = ShrinkingMode.OFF)
    void corruptionGivesSoundRunsOrProblems(@ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int faults)
            throws IOException {
        Random random = new Random(seed);
        List<InputFile> files = new ArrayList<>();
        for (InputFile sample : SAMPLES.get(random.nextInt(SAMPLES.size()))) {
            StringBuilder text = new StringBuilder(String.join("\n", sample.lines()) + "\n");
            for (int fault = random.nextInt(faults + 1); fault > 0 && !text.isEmpty(); fault--) {
                corrupt(text, random);
            }
            files.add(file(sample.name(), text.toString()));
        }
        for (Format format : FORMATS) {
            Dataset dataset = ToolFixtures.read(format, files);
            assertThat(dataset.runs()).extracting(Run::id).doesNotHaveDuplicates();
            dataset.runs().forEach(DamagedInputTest::assertSound);
        }
    }

    private static void corrupt(StringBuilder text, Random random) {
        int at = random.nextInt(text.length());
        int end = Math.min(text.length(), at + 1 + random.nextInt(1 << random.nextInt(9)));
        switch (random.nextInt(12)) {
            case 0 -> text.setLength(at);
            case 1, 2 -> text.delete(at, end);
            case 3, 4 -> text.insert(random.nextInt(text.length()), text.substring(at, end));
            case 5, 6, 7 -> text.setCharAt(at, (char) ('0' + random.nextInt(10)));
            default -> text.insert(at, INSERTS.get(random.nextInt(INSERTS.size())));
        }
    }

    private static void assertSound(Run run) {
        assertThat(run.metrics().values()).allMatch(measurement -> measurement.value() >= 0);
        TimeSeries series = run.series();
        for (int i = 0; series != null && i < series.size(); i++) {
            boolean ordered =
                    series.end(i) > series.start(i) && (i == 0 || series.start(i) >= series.end(i - 1) - 1e-3);
            if (!ordered || !(series.tps(i) >= 0) || Double.isInfinite(series.tps(i)) || i > 100_000) {
                throw new AssertionError(run.id() + " has an unsound interval " + i);
            }
        }
    }

    /** A number that lost its last digits must never pass for a smaller one. */
    @Property(tries = 600, seed = "21", shrinking = ShrinkingMode.OFF)
    void truncationNeverChangesAFigure(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<InputFile> sample = SAMPLES.get(random.nextInt(SAMPLES.size())).stream()
                .filter(file -> file.name().matches("(?!command).*\\.(?:txt|log|json)"))
                .toList();
        for (InputFile whole : sample) {
            String text = String.join("\n", whole.lines());
            // These take a figure from elsewhere when a later part is lost, such as the second tps line.
            if (Stream.of("(excluding", "NEWORD", "histogram").anyMatch(text::contains)) {
                continue;
            }
            String cut = text.substring(
                    0, text.length() - random.nextInt(Math.min(text.length(), 1 << random.nextInt(4, 12))));
            for (Format format : FORMATS) {
                Map<String, Run> before =
                        ToolFixtures.read(format, text).runs().stream().collect(Collectors.toMap(Run::id, run -> run));
                for (Run run : ToolFixtures.read(format, cut).runs()) {
                    run.metrics()
                            .forEach((name, figure) -> assertThat(
                                            before.get(run.id()).metrics())
                                    .as(cut)
                                    .containsEntry(name, figure));
                }
            }
        }
    }
}

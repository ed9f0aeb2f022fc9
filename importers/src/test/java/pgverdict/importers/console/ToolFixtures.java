package pgverdict.importers.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Run;
import pgverdict.importers.format.Format;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.format.Progress;
import pgverdict.importers.format.Reading;
import pgverdict.importers.input.InputFiles;

/** Reads texts and recordings with one format, as an import would. */
public final class ToolFixtures {
    public static final Path RECORDED =
            Path.of(System.getProperty("pgverdict.home"), "importers/src/test/resources/pgverdict/importers/recorded");

    private ToolFixtures() {}

    public static String recorded(String path) {
        try {
            return Files.readString(RECORDED.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static InputFile file(String name, String text) {
        return InputFiles.ofText(name, text);
    }

    /** The files of a recording, but for those whose names hold one of the words. */
    public static List<InputFile> folder(String name, String... leftOut) {
        try (Stream<Path> paths = Files.list(RECORDED.resolve(name))) {
            List<InputFile> files = new ArrayList<>();
            for (Path path : paths.sorted().toList()) {
                String fileName = path.getFileName().toString();
                if (Arrays.stream(leftOut).noneMatch(fileName::contains)) {
                    files.add(InputFiles.ofPath(fileName, path));
                }
            }
            return files;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Dataset read(Format format, String text) {
        return read(format, List.of(file("out.txt", text)));
    }

    public static Dataset read(Format format, List<InputFile> files) {
        Reading reading = new Reading(Progress.NONE, 0);
        List<InputFile> recognised = new ArrayList<>();
        try {
            for (InputFile file : files) {
                if (format.recognises(file)) {
                    recognised.add(file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        format.read(recognised, reading);
        return reading.dataset();
    }

    public static Run only(Dataset dataset) {
        assertThat(dataset.runs())
                .as("runs, with problems %s", dataset.problems())
                .hasSize(1);
        return dataset.runs().get(0);
    }

    public static double value(Run run, String metric) {
        return run.value(metric).orElseThrow();
    }

    /** A made-up summary in the layout of pgbench 18; each {@code n} gives another result. */
    public static String summary(int n, int clients) {
        return """
                pgbench (18.1)
                starting vacuum...end.
                transaction type: <builtin: select only>
                scaling factor: 10
                query mode: simple
                number of clients: %d
                number of threads: 1
                maximum number of tries: 1
                duration: 10 s
                number of transactions actually processed: %d
                number of failed transactions: 0 (0.000%%)
                latency average = 1.000 ms
                initial connection time = 2.500 ms
                tps = %d.123456 (without initial connection time)
                """.formatted(clients, 10_000 + 10 * n, 1000 + n);
    }
}

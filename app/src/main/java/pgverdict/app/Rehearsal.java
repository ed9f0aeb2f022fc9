package pgverdict.app;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pgverdict.app.cli.Cli;
import pgverdict.app.cli.Console;

/**
 * Runs the usual commands on the samples, so that the launcher can archive the classes that they load. The window
 * cannot be rehearsed without a display, so its classes are printed instead, as lines of a class list.
 */
final class Rehearsal {
    private static final String PGBENCH_OUTPUT = """
            transaction type: <builtin: select only>
            number of clients: 1
            tps = 1.0 (without initial connection time)
            """;

    private static final Pattern WINDOW_CLASS = Pattern.compile(
            "((?:pgverdict|javafx|com/sun/(?:javafx|glass|prism|scenario|pisces|marlin)|atlantafx|eu/hansolo/tilesfx|org/kordamp)/.*)\\.class");

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        runOn(PGBENCH_OUTPUT, "import", "-");
        runOn(
                IntStream.rangeClosed(1, 40)
                        .mapToObj(n -> "0 " + n + " 500 0 " + (1_700_000_000 + n / 4) + " 5\n")
                        .collect(Collectors.joining()),
                "compare",
                "-");
        Path chart = Files.createTempFile("pgverdict", ".png");
        try (Stream<Path> entries = Files.list(Path.of(arguments[0]))) {
            List<String> samples = entries.filter(Files::isDirectory)
                    .map(Path::toString)
                    .sorted()
                    .toList();
            samples.forEach(sample -> run("compare", sample));
            for (String sample : samples.stream().limit(1).toList()) {
                run("import", sample, "--format=json");
                run("compare", sample, "--format=json");
                run("chart", sample, "-o", chart.toString());
            }
        } finally {
            Files.deleteIfExists(chart);
        }
        printWindowClasses();
    }

    private static void printWindowClasses() throws IOException {
        for (String library : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            try (JarFile jar = new JarFile(library)) {
                System.out.println(jar.stream()
                        .map(entry -> WINDOW_CLASS.matcher(entry.getName()))
                        .filter(Matcher::matches)
                        .map(name -> name.group(1))
                        .collect(Collectors.joining("\n")));
            }
        }
    }

    private static void run(String... arguments) {
        runOn("", arguments);
    }

    private static void runOn(String input, String... arguments) {
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                OutputStream.nullOutputStream(),
                System.err,
                Map.of());
        Cli.execute(console, study -> {}, arguments);
    }
}

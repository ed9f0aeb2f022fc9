package pgverdict.importers.benchbase;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.console.ToolFiles;
import pgverdict.importers.format.InputFile;

/** The files that BenchBase writes for one run, the most authoritative first. */
enum Kind {
    SUMMARY,
    RAW,
    WINDOWS,
    CONSOLE,
    CONFIGURATION,
    PARAMETERS,
    STATISTICS;

    static final String THROUGHPUT_KEY = "Throughput (requests/second)";

    /** Each kind holds one of these, which spares other files the closer look. */
    private static final List<String> HINTS =
            List.of("Latency (", "hroughput", "\"", "<works>", "oltpbenchmark", "measuredRequests=");

    /** Null if the file is none of BenchBase's. */
    static @Nullable Kind of(InputFile file) throws IOException {
        String head = file.head();
        if (head.length() < ToolFiles.SURELY_WHOLE_HEAD && HINTS.stream().noneMatch(head::contains)) {
            return null;
        }
        String start = head.substring(0, Math.min(head.length(), 200))
                .replace("\"", "")
                .stripLeading();
        if (start.startsWith("Transaction Type Index,") && start.contains("Latency (microseconds)")) {
            return RAW;
        }
        if ((start.startsWith("Time (seconds)") && start.contains("Throughput ("))
                || start.startsWith("time(sec), throughput(req/sec)")) {
            return WINDOWS;
        }
        if (Stream.of(THROUGHPUT_KEY, "DBMS Type")
                .anyMatch(key -> head.contains('"' + key + "\":") || head.contains('"' + key + "\" :"))) {
            return SUMMARY;
        }
        return ofOther(file, head, start);
    }

    private static @Nullable Kind ofOther(InputFile file, String head, String start) throws IOException {
        if (start.startsWith("<") && head.contains("<works>")) {
            return CONFIGURATION;
        }
        if (start.startsWith("{")
                && head.contains("\"autovacuum_naptime\"")
                && head.indexOf("{", head.indexOf('{') + 1) < 0) {
            return PARAMETERS;
        }
        if (start.startsWith("{") && head.contains("\"pg_stat_database\": [")) {
            return STATISTICS;
        }
        boolean console = head.contains("com.oltpbenchmark.DBWorkload")
                || ToolFiles.hasLine(
                        file,
                        List.of("measuredRequests="),
                        line -> ConsoleParser.RESULT.matcher(line).find());
        return console ? CONSOLE : null;
    }
}

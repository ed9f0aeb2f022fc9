package pgverdict.runner.system;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pgverdict.importers.input.Passwords;

/** Reads what a server or a tool wrote, for the reason that it failed. */
public final class LogText {
    private static final int TAIL_BYTES = 256 << 10;
    private static final int LONGEST_REASON = 400;
    private static final Pattern PREFIX = Pattern.compile("^.*?\\b(?:LOG|FATAL|PANIC|ERROR|WARNING|DETAIL|HINT): {2}");
    private static final Pattern COMPLAINT = Pattern.compile("(?i)\\b(?:error|fatal|panic)\\b|exception| aborted ");

    private LogText() {}

    /** The last lines of a file; none if it cannot be read. */
    public static List<String> lines(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - TAIL_BYTES));
            return new String(in.readNBytes(TAIL_BYTES), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    /** A tool's first complaint, else its last line. */
    public static Optional<String> lastWords(Path output) {
        List<String> lines =
                lines(output).stream().filter(line -> !line.isBlank()).toList();
        return lines.stream()
                .filter(COMPLAINT.asPredicate())
                .findFirst()
                .or(() -> lines.stream().reduce((earlier, later) -> later))
                .map(LogText::tidy);
    }

    /** Why a server did not start. The wording shifts between versions, so none of it is matched. */
    public static String startFailure(List<String> log) {
        return tidy(log.stream()
                .filter(line -> !line.isBlank()
                        && (!line.contains("LOG:  ")
                                || line.matches(".*LOG: {2}(invalid|unrecognized|could not|parameter|\\d|-).*")))
                .filter(line -> !line.endsWith("contains errors"))
                .map(LogText::withoutPrefix)
                .map(line -> line.replaceFirst(" in file \".*\" line \\d+", "").replaceFirst("\\.$", ""))
                .collect(Collectors.joining(". ")));
    }

    /** The first line of a server's log that matches, without its time and level. */
    public static Optional<String> first(List<String> log, Pattern telling) {
        return log.stream()
                .filter(telling.asPredicate())
                .findFirst()
                .map(LogText::withoutPrefix)
                .map(LogText::tidy);
    }

    private static String withoutPrefix(String line) {
        return PREFIX.matcher(line).replaceFirst("").strip();
    }

    /** One line, with no password and no closing full stop. */
    public static String tidy(String text) {
        String line = Passwords.redact(text).replaceAll("\\s+", " ").strip().replaceFirst("\\.$", "");
        return line.length() > LONGEST_REASON ? line.substring(0, LONGEST_REASON) + "…" : line;
    }
}

package pgverdict.importers.console;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.format.Reading;

/** What every tool's format does with its files before it looks inside. */
public final class ToolFiles {
    /** How far into a file a tool's output is looked for. */
    private static final int SEARCH_BYTES = 32 << 20;

    private static final int CHUNK_BYTES = 1 << 18;
    private static final int OVERLAP_BYTES = 1024;

    /** A head with fewer characters is the whole file, in any encoding. */
    public static final int SURELY_WHOLE_HEAD = 16_000;

    private static final Pattern FIGURE = Pattern.compile("\\d[\\d.]*");

    private ToolFiles() {}

    /** Reads one file. */
    public interface Reader<T> {
        T read(InputFile file) throws IOException;
    }

    /** Reads on all cores, and keeps the files' order. A file that cannot be read becomes a problem. */
    public static <T> List<T> readAll(List<InputFile> files, Reading reading, Reader<T> reader) {
        List<Attempt<T>> attempts =
                files.parallelStream().map(file -> attempt(file, reader)).toList();
        List<T> results = new ArrayList<>(files.size());
        for (Attempt<T> attempt : attempts) {
            if (attempt.result() != null) {
                results.add(attempt.result());
            } else if (attempt.problem() != null) {
                reading.add(attempt.problem());
            }
        }
        return results;
    }

    private record Attempt<T>(@Nullable T result, @Nullable Problem problem) {}

    private static <T> Attempt<T> attempt(InputFile file, Reader<T> reader) {
        try {
            return new Attempt<>(reader.read(file), null);
        } catch (IOException unreadable) {
            return new Attempt<>(null, unreadable(file, unreadable));
        }
    }

    public static Problem unreadable(InputFile file, IOException cause) {
        String reason = Objects.requireNonNullElse(cause.getMessage(), "it ends too early");
        return Problem.error(Source.wholeFile(file.name()), "Could not be read: " + reason);
    }

    /** For a log that failed part of the way through. */
    public static Problem brokenOff(InputFile file, long linesRead, IOException cause) {
        Problem problem = unreadable(file, cause);
        return linesRead == 0
                ? problem
                : Problem.error(
                        problem.source(),
                        problem.message() + ". The " + Numbers.count(linesRead, "line")
                                + " that could be read were kept.");
    }

    /** Whether a line that holds one of the phrases passes the test. A long preamble may come first. */
    public static boolean hasLine(InputFile file, List<String> phrases, Predicate<String> test) throws IOException {
        String head = file.head();
        if (hasLine(head, phrases, test)) {
            return true;
        }
        if (head.length() < SURELY_WHOLE_HEAD || isFigures(head)) {
            return false;
        }
        try (InputStream in = file.open()) {
            byte[] chunk = new byte[CHUNK_BYTES];
            int kept = 0;
            for (int seen = 0; seen < SEARCH_BYTES; seen += CHUNK_BYTES) {
                int length = kept + in.readNBytes(chunk, kept, CHUNK_BYTES - kept);
                // Without its zero bytes, UTF-16 reads as ASCII too.
                String text = new String(chunk, 0, length, StandardCharsets.ISO_8859_1).replace("\0", "");
                boolean found = hasLine(text, phrases, test);
                if (found || length < CHUNK_BYTES) {
                    return found;
                }
                System.arraycopy(chunk, CHUNK_BYTES - OVERLAP_BYTES, chunk, 0, OVERLAP_BYTES);
                kept = OVERLAP_BYTES;
            }
        }
        return false;
    }

    /** Whether the text around a tool's own lines has the two numbers that any result table needs. */
    public static boolean hasFiguresBeside(InputFile file, Predicate<String> printedByTool) throws IOException {
        long figures = 0;
        for (String line : file.lines()) {
            if (line.length() > OVERLAP_BYTES) {
                return true;
            }
            if (!line.isEmpty() && !printedByTool.test(line)) {
                figures += FIGURE.matcher(Timestamps.removed(line)).results().count();
            }
            if (figures >= 2) {
                return true;
            }
        }
        return false;
    }

    /** A log or a table of nothing but numbers is not searched for words. */
    private static boolean isFigures(String head) {
        return head.chars().filter(Character::isLetter).count() < head.length() / 100;
    }

    private static boolean hasLine(String text, List<String> phrases, Predicate<String> test) {
        for (String phrase : phrases) {
            int at = text.indexOf(phrase);
            while (at >= 0) {
                int start = at;
                while (start > Math.max(0, at - OVERLAP_BYTES) && !endsLine(text.charAt(start - 1))) {
                    start--;
                }
                int end = at + phrase.length();
                while (end < Math.min(text.length(), at + OVERLAP_BYTES) && !endsLine(text.charAt(end))) {
                    end++;
                }
                if (test.test(text.substring(start, end))) {
                    return true;
                }
                at = text.indexOf(phrase, end);
            }
        }
        return false;
    }

    private static boolean endsLine(char c) {
        return c == '\n' || c == '\r';
    }

    /** With its closing slash; empty at the top. */
    public static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** The name without its folder and without the suffix of a compression. */
    public static String nameOf(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        for (String suffix : List.of(".gz", ".xz", ".zst", ".bz2")) {
            if (name.endsWith(suffix)) {
                return name.substring(0, name.length() - suffix.length());
            }
        }
        return name;
    }
}

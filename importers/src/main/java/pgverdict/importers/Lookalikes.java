package pgverdict.importers;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import pgverdict.importers.format.Format;
import pgverdict.importers.format.InputFile;

/**
 * Searching a tool's output for tables costs many times what reading it does. A folder's outputs mostly differ only in
 * their numbers, so one answer serves all that look alike.
 */
final class Lookalikes {
    private static final int MAX_BYTES = 8 << 20;

    /** More lines of one shape than this, such as progress lines, change no answer. */
    private static final int TELLING_REPEATS = 4;

    private final List<Format> formats;
    private final Map<UUID, List<Format>> answers = new ConcurrentHashMap<>();

    Lookalikes(List<Format> formats) {
        this.formats = formats;
    }

    List<Format> recognising(InputFile file) throws IOException {
        if (file.size() > MAX_BYTES) {
            return recognising(formats, file);
        }
        UUID look = lookOf(file.lines());
        List<Format> answer = answers.get(look);
        if (answer == null) {
            answer = List.copyOf(recognising(formats, file));
            answers.put(look, answer);
        }
        return answer;
    }

    static List<Format> recognising(List<Format> formats, InputFile file) throws IOException {
        List<Format> found = new ArrayList<>();
        for (Format format : formats) {
            if (format.recognises(file)) {
                found.add(format);
            }
        }
        return found;
    }

    private static UUID lookOf(List<String> lines) {
        StringBuilder look = new StringBuilder();
        String previous = "";
        int repeats = 0;
        for (String line : lines) {
            String shape = withoutNumbers(line);
            repeats = shape.equals(previous) ? repeats + 1 : 0;
            previous = shape;
            if (repeats < TELLING_REPEATS) {
                look.append(shape).append('\n');
            }
        }
        return UUID.nameUUIDFromBytes(look.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static String withoutNumbers(String line) {
        StringBuilder shape = new StringBuilder(line.length());
        boolean inNumber = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            boolean digit = c >= '0' && c <= '9';
            if (!digit || !inNumber) {
                shape.append(digit ? '0' : c);
            }
            inNumber = digit;
        }
        return shape.toString();
    }
}

package pgverdict.runner.experiment;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as an experiment writes them. */
public final class Spans {
    private static final Pattern SPAN =
            Pattern.compile("(?:(\\d{1,5}) ?h)? ?(?:(\\d{1,7}) ?m(?:in)?)? ?(?:(\\d{1,8}) ?s)?");

    private Spans() {}

    /** Reads "90s", "5m" or "1h30m", and throws an IllegalArgumentException for the user otherwise. */
    public static Duration parse(String text) {
        Matcher span = SPAN.matcher(text.strip());
        if (text.isBlank() || !span.matches()) {
            throw new IllegalArgumentException(
                    "must be whole seconds, minutes or hours, such as \"90s\", \"5m\" or \"1h30m\", not \"" + text
                            + "\"");
        }
        return Duration.ofHours(part(span, 1)).plusMinutes(part(span, 2)).plusSeconds(part(span, 3));
    }

    /** Exact, and readable by {@link #parse}. */
    public static String text(Duration span) {
        long seconds = span.toSeconds();
        if (seconds < 120 || seconds % 60 != 0) {
            return seconds + "s";
        }
        return seconds % 3600 == 0 ? seconds / 3600 + "h" : seconds / 60 + "m";
    }

    /** For an estimate: "45 s", "12 min", "3 h 20 min". */
    public static String roughly(Duration span) {
        long seconds = Math.max(0, span.toSeconds());
        long minutes = (seconds + 30) / 60;
        if (seconds < 100) {
            return seconds + " s";
        }
        return minutes < 100 ? minutes + " min" : minutes / 60 + " h " + minutes % 60 + " min";
    }

    private static long part(Matcher span, int group) {
        return span.group(group) == null ? 0 : Long.parseLong(span.group(group));
    }
}

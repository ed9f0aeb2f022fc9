package pgverdict.importers.console;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Reads and writes the numbers of tool output, which have no sign, no grouping and no locale. */
public final class Numbers {
    private static final int MAX_DIGITS = 18;

    private Numbers() {}

    /** The number that starts at {@code from}, with all its printed digits; null for {@code nan} or anything else. */
    public static @Nullable BigDecimal at(String text, int from) {
        int point = digitsEnd(text, from);
        if (point == from || point - from > MAX_DIGITS) {
            return null;
        }
        int end = point < text.length() && text.charAt(point) == '.' ? digitsEnd(text, point + 1) : point;
        return new BigDecimal(text.substring(from, end == point + 1 ? point : Math.min(end, point + MAX_DIGITS)));
    }

    /** The number that follows the first {@code marker} and any blanks. */
    public static @Nullable BigDecimal after(String text, String marker) {
        int at = text.indexOf(marker);
        if (at < 0) {
            return null;
        }
        at += marker.length();
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at(text, at);
    }

    /** The number that the whole text is. */
    public static @Nullable BigDecimal whole(@Nullable String text) {
        BigDecimal number = text == null ? null : at(text, 0);
        return number != null && number.toPlainString().equals(text) ? number : null;
    }

    public static int digitsEnd(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    /** For labels and details: 300.0 is "300". */
    public static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    /** To three decimals at most. */
    public static String plain(double number) {
        return plain(BigDecimal.valueOf(Math.round(number * 1000), 3));
    }

    /** "1 line", "2 lines". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}

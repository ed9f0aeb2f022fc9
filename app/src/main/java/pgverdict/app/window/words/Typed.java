package pgverdict.app.window.words;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers that people type, with or without their unit, and with either decimal mark. */
public final class Typed {
    private static final Pattern AMOUNT = Pattern.compile("±?\\s*(\\d{1,9}(?:[.,]\\d*)?|[.,]\\d+)\\s*(%|[a-z]*)");

    private Typed() {}

    public static double number(String text, String example) {
        return read(text, Map.of("", 1), "a number, such as " + example);
    }

    public static double percent(String text) {
        return read(text, Map.of("", 1, "%", 1), "a percentage, such as 1 or 2.5");
    }

    /** Nothing at all is zero. */
    public static double seconds(String text) {
        Map<String, Integer> units = Map.of("", 1, "s", 1, "m", 60, "min", 60, "h", 3600);
        return text.isBlank() ? 0 : read(text, units, "a time, such as 30s or 2min");
    }

    private static double read(String text, Map<String, Integer> units, String expected) {
        Matcher matcher = AMOUNT.matcher(text.strip().toLowerCase(Locale.ROOT));
        Integer factor = matcher.matches() ? units.get(matcher.group(2)) : null;
        if (factor == null) {
            throw new IllegalArgumentException("“" + text.strip() + "” is not " + expected + ".");
        }
        return Double.parseDouble(matcher.group(1).replace(',', '.')) * factor;
    }
}

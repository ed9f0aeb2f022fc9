package pgverdict.app.cli;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the numbers in flags, with their units and in any locale. */
final class Quantities {
    private static final Pattern QUANTITY = Pattern.compile("((?:\\d+\\.?\\d*|\\.\\d+)(?:[eE]-?\\d)?) ?([a-z%]*)");

    private Quantities() {}

    static final class Seconds implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return parse(
                    text,
                    Map.of("", 1.0, "ms", 0.001, "s", 1.0, "m", 60.0, "min", 60.0, "h", 3600.0),
                    "a time such as 30s, 5m or 1.5h");
        }
    }

    static final class Percent implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return parse(text, Map.of("", 1.0, "%", 1.0), "a percentage such as 2 or 0.5%");
        }
    }

    static final class Fraction implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return parse(text, Map.of("", 1.0, "%", 0.01), "a probability such as 0.05");
        }
    }

    private static double parse(String text, Map<String, Double> units, String wanted) {
        Matcher parts = QUANTITY.matcher(text.strip());
        Double unit = parts.matches() ? units.get(parts.group(2)) : null;
        if (unit == null) {
            throw new TypeConversionException("'" + text + "' is not " + wanted);
        }
        return Double.parseDouble(parts.group(1)) * unit;
    }
}

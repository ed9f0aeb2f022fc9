package pgverdict.app.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A range as a flag spells it, LOW:HIGH. An end that is left out is null. */
record Ends(@Nullable Double low, @Nullable Double high) {
    private static final String END = " *(?:([-+]?(?:\\d+[.,]?\\d*|\\.\\d+)(?:[eE][-+]?\\d{1,2})?) *[%s]?)? *";
    private static final Pattern RANGE = Pattern.compile(END + ":" + END);
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

    static Ends parse(String flag, String text, String example) {
        Matcher ends = RANGE.matcher(text);
        if (!ends.matches()) {
            throw new Refusal(flag + ": '" + text + "' is not a range such as " + example);
        }
        return new Ends(number(ends.group(1)), number(ends.group(2)));
    }

    // An axis prints 7,500, so that is what people type; any other comma is a decimal one.
    private static @Nullable Double number(@Nullable String text) {
        return text == null
                ? null
                : Double.valueOf(text.replace(",", GROUPED.matcher(text).matches() ? "" : "."));
    }
}

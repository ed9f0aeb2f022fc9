package pgverdict.importers.table.cells;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Measurement;

/** A printed number with the unit printed beside it. */
public record Quantity(Measurement number, @Nullable Unit unit) {
    private static final Pattern FORM =
            Pattern.compile("[~≈]? ?([-+]?)(" + Numbers.TOKEN + ")(?: ?([kKM])(?![\\p{L}]))? ?(\\p{L}[\\p{L}/]*)?");

    /** Null unless the whole text is a number, with a known unit or none. */
    static @Nullable Quantity parse(String text, NumberStyle style) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            return null;
        }
        BigDecimal digits = style.parse(form.group(2));
        Unit unit = form.group(4) == null ? null : Unit.spelled(form.group(4));
        if (digits == null || (form.group(4) != null && unit == null)) {
            return null;
        }
        if (form.group(3) != null) {
            digits = digits.scaleByPowerOfTen(form.group(3).equals("M") ? 6 : 3);
        }
        return new Quantity(Measurement.printed(form.group(1).equals("-") ? digits.negate() : digits), unit);
    }

    public double value() {
        return number.value();
    }

    /** In milliseconds or bytes, where it has such a unit. */
    public double magnitude() {
        return unit == null ? value() : value() * unit.factor();
    }

    Quantity orIn(@Nullable Unit fallback) {
        return unit == null ? new Quantity(number, fallback) : this;
    }
}

package pgverdict.analysis.internal.wording;

import java.util.List;
import java.util.Objects;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Interval;
import pgverdict.analysis.wording.Figures;

/** How ratios are written. Those that stand together, in a column, a range or a sentence, share one style. */
public enum RatioStyle {
    /** Of the baseline: "97.67%". */
    PERCENT,
    /** Once one of them is large: "21.92×". */
    FACTOR;

    /** From here up a ratio reads better as a factor. */
    public static final double LARGE = 3;

    /** Below this a fall reads better as a factor. */
    public static final double TINY = 0.02;

    /** The far end of a wide interval, whose digits say nothing. */
    public static final double FAR = 10;

    public static RatioStyle of(double largest) {
        return largest >= LARGE ? FACTOR : PERCENT;
    }

    public static RatioStyle of(List<Comparison> comparisons) {
        return of(comparisons.stream()
                .mapToDouble(one -> Objects.requireNonNullElse(one.ratio(), 0.0))
                .max()
                .orElse(0));
    }

    /** "97.00 to 182.00%", or one figure where both read alike. */
    public static String range(double low, double high) {
        RatioStyle style = of(high);
        return style.digits(low).equals(style.digits(high))
                ? style.ratio(high)
                : style.digits(low) + " to " + style.ratio(high);
    }

    public String ratio(double ratio) {
        return digits(ratio) + (this == PERCENT ? "%" : "×");
    }

    /** "96.48 to 97.68%". */
    public String interval(Interval interval) {
        Double high = interval.high();
        return high == null || (this == PERCENT && high >= FAR)
                ? digits(interval.low())
                        + (high == null ? (this == PERCENT ? "%" : "×") + " or more" : " to over 1,000%")
                : digits(interval.low()) + " to " + ratio(high);
    }

    /** The number alone. */
    public String digits(double ratio) {
        double shown = this == PERCENT ? ratio * 100 : ratio;
        int wholeDigits = shown <= 0 || !Double.isFinite(shown) ? 1 : (int) Math.floor(Math.log10(shown)) + 1;
        if (this == PERCENT) {
            return Figures.fixed(shown, Math.max(2, shown < 0.1 && shown > 0 ? 3 - wholeDigits : 0));
        }
        return shown >= 1000
                ? Figures.number(shown)
                : Figures.fixed(shown, shown < 1 && shown >= 0.1 ? 3 : 4 - wholeDigits);
    }
}

package pgverdict.reports.export;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How large to export a chart, in CSS pixels.
 *
 * @param height 0 for as tall as the chart needs
 * @param scale a PNG's pixels to each of them
 */
public record ChartSize(int width, int height, double scale) {
    public static final ChartSize AUTO = new ChartSize(1000, 0, 2);

    /** Text keeps its size in a blog's column. */
    public static final ChartSize BLOG = new ChartSize(760, 0, 2);

    /** 1920 by 1080 pixels. */
    public static final ChartSize SLIDE = new ChartSize(960, 540, 2);

    /** On a wider sheet the text grows with the width. */
    public static final int WIDEST_UNZOOMED = 1200;

    private static final Pattern EXPLICIT = Pattern.compile("(\\d{1,9})(?:[x×](\\d{1,9}))?");
    private static final int LEAST = 100;
    private static final int MOST = 10_000;

    /** Refuses what is out of range with an {@code IllegalArgumentException}, whose message is for the user. */
    public ChartSize {
        if (width < LEAST || width > MOST || (height != 0 && (height < LEAST || height > MOST))) {
            throw new IllegalArgumentException(
                    "width and height must be from " + LEAST + " to " + MOST + ", such as 1200x700");
        }
        if (!(scale >= 0.25 && scale <= 8)) {
            throw new IllegalArgumentException("the scale must be from 0.25 to 8, not " + scale);
        }
    }

    /**
     * Takes {@code auto}, {@code blog}, {@code slide}, {@code 1200x700} or a width alone.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static ChartSize parse(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        Matcher numbers = EXPLICIT.matcher(name);
        if (numbers.matches()) {
            int height = numbers.group(2) == null ? 0 : Math.max(1, Integer.parseInt(numbers.group(2)));
            return new ChartSize(Integer.parseInt(numbers.group(1)), height, AUTO.scale);
        }
        return switch (name) {
            case "auto" -> AUTO;
            case "blog" -> BLOG;
            case "slide" -> SLIDE;
            default ->
                throw new IllegalArgumentException("\"" + text
                        + "\" is no size: give auto, blog, slide, a width, or WIDTHxHEIGHT such as 1200x700");
        };
    }

    public ChartSize withScale(double value) {
        return new ChartSize(width, height, value);
    }
}

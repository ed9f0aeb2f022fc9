package pgverdict.styles;

import java.awt.Color;

/** An opaque sRGB colour that belongs to no toolkit. */
public record Rgb(int red, int green, int blue) {
    public static Rgb of(int hex) {
        return new Rgb(hex >> 16 & 0xff, hex >> 8 & 0xff, hex & 0xff);
    }

    /** As in CSS, and for JavaFX's {@code Color.web}: {@code #0072b2}. */
    public String css() {
        return "#"
                + Integer.toHexString(1 << 24 | red << 16 | green << 8 | blue).substring(1);
    }

    public Color awt() {
        return new Color(red, green, blue);
    }

    /** Translucent, for marks that lie over each other. */
    public Color awt(double opacity) {
        return new Color(red, green, blue, (int) Math.round(255 * opacity));
    }

    /** This colour moved towards another, by a share from 0 to 1. */
    public Rgb towards(Rgb other, double share) {
        return new Rgb(mix(red, other.red, share), mix(green, other.green, share), mix(blue, other.blue, share));
    }

    /** The contrast ratio of WCAG 2, from 1 to 21. Text needs 4.5, and marks 3. */
    public double contrast(Rgb other) {
        double own = luminance() + 0.05;
        double others = other.luminance() + 0.05;
        return Math.max(own, others) / Math.min(own, others);
    }

    private double luminance() {
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}

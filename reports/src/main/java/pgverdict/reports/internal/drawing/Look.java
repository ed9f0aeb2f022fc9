package pgverdict.reports.internal.drawing;

import java.awt.Color;
import java.awt.Stroke;
import java.util.Arrays;
import java.util.List;
import pgverdict.styles.Rgb;
import pgverdict.styles.Theme;
import pgverdict.styles.Tone;

/**
 * How one series is drawn.
 *
 * @param dashes which pattern its lines have; 0 is solid. Only print needs others
 */
public record Look(Rgb rgb, Symbol symbol, int dashes) {
    private static final float[][] PATTERNS = {{}, {7, 3}, {2, 2.5f}, {9, 3, 2, 3}};

    // The square is the baseline's.
    private static final List<Symbol> SYMBOLS = Arrays.stream(Symbol.values())
            .filter(symbol -> symbol != Symbol.SQUARE)
            .toList();

    public static Look series(Theme theme, int index) {
        Symbol symbol = SYMBOLS.get(index % SYMBOLS.size());
        return new Look(theme.series(index), symbol, theme == Theme.PRINT ? index % PATTERNS.length : 0);
    }

    public static Look baseline(Theme theme) {
        return new Look(theme.color(Tone.BASELINE), Symbol.SQUARE, 0);
    }

    public static Look plain(Theme theme, Tone tone) {
        return new Look(theme.color(tone), Symbol.CIRCLE, 0);
    }

    public Color color() {
        return rgb.awt();
    }

    public Stroke stroke(double width) {
        return Pen.stroke(width, PATTERNS[dashes]);
    }

    public Look withRgb(Rgb other) {
        return new Look(other, symbol, dashes);
    }
}

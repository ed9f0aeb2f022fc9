package pgverdict.reports.chart;

import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import pgverdict.styles.Tone;

/** One entry of a legend: a swatch of the given width, and then its label. */
record Key(String label, double swatchWidth, Swatch swatch) {
    /** Draws around a centre. */
    interface Swatch {
        void draw(Pen pen, double x, double y);
    }

    static Key series(String label, Look look, boolean line, boolean filled) {
        return new Key(label, line ? 22 : 12, (pen, x, y) -> {
            if (line) {
                pen.line(x - 10, y, x + 10, y, look.color(), look.stroke(1.8));
            }
            Marks.point(pen, look, x, y, Marks.RADIUS, filled);
        });
    }

    /** It has no swatch, which would pass for one more series. */
    static Key untested() {
        return new Key("Hollow marks: single run, untested", 0, (pen, x, y) -> {});
    }

    static Key suspicious() {
        return new Key("suspicious", 12, Marks::badge);
    }

    static Key notCompared(String label) {
        return new Key(label, 10, (pen, x, y) -> Marks.cross(pen, pen.color(Tone.TEXT_MUTED), x, y));
    }

    static Key band(String label, Color color) {
        return new Key(label, 16, (pen, x, y) -> {
            Shape patch = new Rectangle2D.Double(x - 8, y - 5, 16, 10);
            pen.fill(patch, color);
            pen.draw(patch, pen.color(Tone.BORDER), Pen.stroke(0.75));
        });
    }

    static Key line(String label, Color color, Stroke stroke) {
        return new Key(label, 18, (pen, x, y) -> pen.line(x - 9, y, x + 9, y, color, stroke));
    }
}

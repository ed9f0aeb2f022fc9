package pgverdict.reports.internal.drawing;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** The shapes that tell series apart where colour cannot. Their sizes are tuned to look alike. */
public enum Symbol {
    CIRCLE,
    TRIANGLE_UP,
    DIAMOND,
    TRIANGLE_DOWN,
    STAR,
    PLUS,
    PENTAGON,
    SQUARE;

    public Shape at(double x, double y, double radius) {
        return switch (this) {
            case CIRCLE -> new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
            case SQUARE -> polygon(x, y, 4, 45, 1.25 * radius, 1.25 * radius);
            case DIAMOND -> polygon(x, y, 4, 0, 1.3 * radius, 1.3 * radius);
            case TRIANGLE_UP -> polygon(x, y, 3, 0, 1.35 * radius, 1.35 * radius);
            case TRIANGLE_DOWN -> polygon(x, y, 3, 180, 1.35 * radius, 1.35 * radius);
            case STAR -> polygon(x, y, 10, 0, 1.5 * radius, 0.7 * radius);
            case PLUS -> polygon(x, y, 8, 0, 1.5 * radius, 0.62 * radius);
            case PENTAGON -> polygon(x, y, 5, 0, 1.15 * radius, 1.15 * radius);
        };
    }

    /** Corners clockwise from the given bearing, at the two radii in turn. */
    public static Shape polygon(double x, double y, int corners, double degrees, double even, double odd) {
        Path2D path = new Path2D.Double();
        for (int i = 0; i < corners; i++) {
            double angle = Math.toRadians(degrees + 360.0 * i / corners);
            double radius = i % 2 == 0 ? even : odd;
            double cornerX = x + radius * StrictMath.sin(angle);
            double cornerY = y - radius * StrictMath.cos(angle);
            if (i == 0) {
                path.moveTo(cornerX, cornerY);
            } else {
                path.lineTo(cornerX, cornerY);
            }
        }
        path.closePath();
        return path;
    }
}

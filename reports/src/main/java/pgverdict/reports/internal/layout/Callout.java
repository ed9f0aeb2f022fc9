package pgverdict.reports.internal.layout;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import pgverdict.reports.internal.drawing.Pen;
import pgverdict.reports.internal.drawing.Type;
import pgverdict.styles.Tone;

/** A few lines of text near a point, on a leader, wherever they cover least. */
public final class Callout {
    private static final double WIDEST = 190;
    private static final double[] DISTANCES = {22, 40, 66, 96, 140};
    /** Clockwise from up, the best first. */
    private static final int[] BEARINGS = {50, 310, 0, 90, 270, 130, 230, 180};

    private Callout() {}

    /** Draws nothing where every place would cover other text. */
    public static void draw(Pen pen, Plotter plotter, Rectangle2D mark, String text) {
        // A bar is pointed at near its end.
        boolean lying = mark.getWidth() > mark.getHeight() * 2
                && mark.getX() <= plotter.area().getX() + 1;
        Rectangle2D end = lying
                ? new Rectangle2D.Double(mark.getMaxX() - 16, mark.getY(), 16, mark.getHeight())
                : new Rectangle2D.Double(mark.getX(), mark.getY(), mark.getWidth(), Math.min(16, mark.getHeight()));
        List<String> lines =
                Type.LABEL.wrap(text, Math.min(WIDEST, plotter.area().getWidth() - 12), 5);
        double width = Type.LABEL.widest(lines) + 8;
        double height = lines.size() * Type.LABEL.lineHeight() + 4;
        List<Rectangle2D> places = new ArrayList<>();
        for (double distance : DISTANCES) {
            for (int bearing : BEARINGS) {
                double east = StrictMath.sin(Math.toRadians(bearing));
                double north = StrictMath.cos(Math.toRadians(bearing));
                places.add(new Rectangle2D.Double(
                        end.getCenterX() + east * (distance + end.getWidth() / 2) + width * (Math.rint(east) - 1) / 2,
                        end.getCenterY() - north * distance - height * (Math.rint(north) + 1) / 2,
                        width,
                        height));
            }
        }
        places.stream()
                .filter(box -> plotter.area().contains(box) && pen.isClear(box))
                .min(Comparator.comparingLong(box -> covered(pen, plotter, box, leader(box, end))))
                .ifPresent(box -> {
                    pen.draw(leader(box, end), pen.color(Tone.TEXT_MUTED), Pen.stroke(1));
                    pen.fill(box, pen.theme().color(Tone.BACKGROUND).awt(0.88));
                    pen.lines(lines, Type.LABEL, Tone.TEXT, Pen.Align.LEFT, box.getX() + 4, box.getY() + 2);
                    pen.remarks().add(text);
                });
    }

    private static long covered(Pen pen, Plotter plotter, Rectangle2D box, Line2D leader) {
        return plotter.covered(box)
                + pen.written().stream()
                        .filter(one -> leader.intersects(one.box().getBounds2D()))
                        .count();
    }

    /** From the box's nearest point to the mark's edge. */
    private static Line2D leader(Rectangle2D box, Rectangle2D mark) {
        double x = Math.max(box.getX(), Math.min(box.getMaxX(), mark.getCenterX()));
        double y = Math.max(box.getY(), Math.min(box.getMaxY(), mark.getCenterY()));
        double inside = Math.min(
                1,
                Math.min(
                        mark.getWidth() / 2 / Math.abs(x - mark.getCenterX()),
                        mark.getHeight() / 2 / Math.abs(y - mark.getCenterY())));
        return new Line2D.Double(
                x,
                y,
                mark.getCenterX() + (x - mark.getCenterX()) * inside,
                mark.getCenterY() + (y - mark.getCenterY()) * inside);
    }
}

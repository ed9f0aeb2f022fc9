package pgverdict.reports.internal.layout;

import java.awt.Graphics2D;
import java.util.List;
import pgverdict.reports.chart.Hit;

/** What can be drawn at any size. It is immutable, and any thread may draw it. */
public interface Drawable {
    /** What it shows, for a reader who cannot see it. */
    String altText();

    /** The least height at this width that needs no smaller text. */
    int leastHeightFor(double width);

    /** 1, or less where everything must shrink to fit this size: nothing is ever clipped or drawn over. */
    double zoomFor(double width, double height);

    /** Fills the area from the origin, and gives the parts that stand for data, the topmost last. */
    List<Hit> draw(Graphics2D graphics, double width, double height);
}

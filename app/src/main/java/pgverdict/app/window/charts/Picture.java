package pgverdict.app.window.charts;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import pgverdict.analysis.result.Finding;
import pgverdict.reports.chart.Chart;
import pgverdict.reports.chart.Hit;
import pgverdict.reports.export.ChartSize;
import pgverdict.reports.internal.layout.Drawable;

/** A chart drawn at one size, with the places that answer to the mouse. It is made off the UI thread. */
public record Picture(
        BufferedImage pixels, double width, double height, boolean scrolls, List<Hit> hits, String altText) {
    /** A chart shrinks to fit, but only this far; beyond that it is drawn taller, and scrolls. */
    private static final double LEAST_ZOOM = 0.8;

    private static final int SCROLL_BAR = 10;
    private static final int MAX_PIXELS_HIGH = 4000;

    /** Takes the size in layout units, and the screen's pixels for each unit. */
    static Picture of(Drawable chart, int roomWide, int roomHigh, double scale) {
        boolean scrolls = chart.zoomFor(roomWide, roomHigh) < LEAST_ZOOM;
        int width = scrolls ? roomWide - SCROLL_BAR : roomWide;
        int height = scrolls
                ? Math.max(roomHigh, Math.min(chart.leastHeightFor(width), (int) (MAX_PIXELS_HIGH / scale)))
                : roomHigh;
        return of(chart, width, height, scale, scrolls);
    }

    /** As an export of this size lays it out. */
    public static Picture exported(Chart chart, ChartSize size, double scale) {
        // A larger sheet is the same picture, enlarged.
        int width = Math.min(size.width(), ChartSize.WIDEST_UNZOOMED);
        int height = size.height() > 0 ? size.height() * width / size.width() : chart.heightFor(width);
        return of(chart, width, height, Math.min(scale, 2.0 * MAX_PIXELS_HIGH / height), false);
    }

    private static Picture of(Drawable chart, int width, int height, double scale, boolean scrolls) {
        BufferedImage pixels = new BufferedImage(
                (int) Math.ceil(width * scale), (int) Math.ceil(height * scale), BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = pixels.createGraphics();
        try {
            graphics.scale(scale, scale);
            return new Picture(pixels, width, height, scrolls, chart.draw(graphics, width, height), chart.altText());
        } finally {
            graphics.dispose();
        }
    }

    /** Shares the pixels, and copies nothing. */
    public Image image() {
        int[] data = ((DataBufferInt) pixels.getRaster().getDataBuffer()).getData();
        return new WritableImage(new PixelBuffer<>(
                pixels.getWidth(), pixels.getHeight(), IntBuffer.wrap(data), PixelFormat.getIntArgbPreInstance()));
    }

    /** The topmost mark under the mouse, or else one that is within a few pixels. */
    public Optional<Hit> markAt(double x, double y) {
        for (double reach : new double[] {0.5, 3, 7}) {
            for (int index = hits.size() - 1; index >= 0; index--) {
                Hit hit = hits.get(index);
                if (!hit.tooltip().isEmpty() && hit.shape().intersects(x - reach, y - reach, 2 * reach, 2 * reach)) {
                    return Optional.of(hit);
                }
            }
        }
        return Optional.empty();
    }

    /** The moment at a point of a timeline, going by the nearest panel. */
    OptionalDouble secondsAt(double x, double y) {
        return hits.stream()
                .filter(hit -> hit.tooltip().isEmpty() && hit.seconds() != null)
                .min(Comparator.comparingDouble(hit -> distance(hit.shape().getBounds2D(), x, y)))
                .stream()
                .mapToDouble(panel -> secondsAt(panel, x))
                .findFirst();
    }

    private static double secondsAt(Hit panel, double x) {
        Rectangle2D area = panel.shape().getBounds2D();
        Finding.Span span = Objects.requireNonNull(panel.seconds());
        return span.from() + (span.to() - span.from()) * Math.max(0, Math.min(1, (x - area.getX()) / area.getWidth()));
    }

    private static double distance(Rectangle2D area, double x, double y) {
        return Math.hypot(area.getCenterX() - x, area.getCenterY() - y);
    }
}

package pgverdict.reports.chart;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import pgverdict.reports.Printable;
import pgverdict.styles.Theme;
import pgverdict.styles.Tone;

/** One definition that serves the window and every export. It is immutable, and any thread may draw it. */
public final class Chart {
    private static final double SHRINK_STEP = 0.94;
    private static final double LEAST_ZOOM = 0.01;

    private final Figure figure;
    private final ChartRequest request;

    Chart(Figure figure, ChartRequest request) {
        this.figure = figure;
        this.request = request;
    }

    public ChartKind kind() {
        return request.kind();
    }

    public Theme theme() {
        return request.theme();
    }

    public String title() {
        return request.title() == null ? figure.title() : request.title();
    }

    /** What the chart shows, for a reader who cannot see it. */
    public String altText() {
        String title = title().isEmpty() ? figure.title() : title();
        return Printable.line(title + (title.endsWith(".") ? " " : ". ") + figure.description());
    }

    /** The height at which the chart looks best at this width. It grows with the rows and panels. */
    public int heightFor(double width) {
        double zoom = zoomFor(width, Double.MAX_VALUE * LEAST_ZOOM / 2);
        return (int) Math.ceil(sheet(width / zoom).bestHeight() * zoom);
    }

    /** The least height at this width that needs no smaller text. */
    public int leastHeightFor(double width) {
        double zoom = zoomFor(width, Double.MAX_VALUE * LEAST_ZOOM / 2);
        return (int) Math.ceil(sheet(width / zoom).leastHeight() * zoom);
    }

    /** 1, or less where everything must shrink to fit this size: nothing is ever clipped or drawn over. */
    public double zoomFor(double width, double height) {
        double zoom = 1;
        while (zoom > LEAST_ZOOM && !sheet(width / zoom).fits(height / zoom)) {
            zoom *= zoom > 0.6 ? SHRINK_STEP : SHRINK_STEP * SHRINK_STEP * SHRINK_STEP;
        }
        return zoom;
    }

    /** Fills the area from the origin, and gives the parts that stand for data, the topmost last. */
    public List<Hit> draw(Graphics2D graphics, double width, double height) {
        double zoom = zoomFor(width, height);
        AffineTransform zoomed = AffineTransform.getScaleInstance(zoom, zoom);
        return paint(graphics, width, height, zoom).hits().stream()
                .map(hit -> hit.transformed(zoomed))
                .toList();
    }

    Pen paint(Graphics2D graphics, double width, double height, double zoom) {
        Graphics2D own = (Graphics2D) graphics.create();
        try {
            Pen pen = new Pen(own, theme());
            pen.fill(new Rectangle2D.Double(0, 0, width, height), pen.color(Tone.BACKGROUND));
            own.scale(zoom, zoom);
            Sheet sheet = sheet(width / zoom);
            if (sheet.fits(height / zoom)) {
                sheet.draw(pen, height / zoom);
            }
            return pen;
        } finally {
            own.dispose();
        }
    }

    private Sheet sheet(double width) {
        String subtitle = request.subtitle() == null ? figure.subtitle() : request.subtitle();
        return new Sheet(figure, title(), subtitle, request.compact(), width);
    }
}

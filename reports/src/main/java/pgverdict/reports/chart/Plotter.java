package pgverdict.reports.chart;

import java.awt.Color;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.Marker;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.DefaultXYDataset;
import pgverdict.styles.Tone;

/**
 * The area within a panel's axes, as a JFreeChart plot: it maps values to pixels, and draws and clips the bands, rules
 * and lines. Marks go on top of it, unclipped, so that one at the edge stays whole.
 */
final class Plotter {
    enum Along {
        X,
        Y
    }

    private final Pen pen;
    private final Rectangle2D area;
    private final ValueAxis xAxis;
    private final ValueAxis yAxis;
    private final DefaultXYDataset lines = new DefaultXYDataset();
    private final XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
    private final XYPlot plot;
    private final List<Map.Entry<Along, Marker>> rules = new ArrayList<>();
    private final List<Consumer<Pen>> marks = new ArrayList<>();
    private final List<Consumer<Pen>> lastMarks = new ArrayList<>();

    /** The area's edges must be whole numbers. */
    Plotter(Pen pen, Rectangle2D area, Scale x, Scale y) {
        this.pen = pen;
        this.area = area;
        xAxis = axis(x);
        yAxis = axis(y);
        yAxis.setInverted(y instanceof NameScale);
        renderer.setDrawSeriesLineAsPath(true);
        plot = new XYPlot(lines, xAxis, yAxis, renderer);
        plot.setInsets(RectangleInsets.ZERO_INSETS);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
    }

    Rectangle2D area() {
        return area;
    }

    /** The pixel of a value, or of the nearer edge if it lies outside. */
    double x(double value) {
        return xAxis.valueToJava2D(xAxis.getRange().constrain(value), area, RectangleEdge.BOTTOM);
    }

    double y(double value) {
        return yAxis.valueToJava2D(yAxis.getRange().constrain(value), area, RectangleEdge.LEFT);
    }

    /** The pixels from one name to the next. */
    double slot(Along along) {
        return along == Along.X
                ? area.getWidth() / xAxis.getRange().getLength()
                : area.getHeight() / yAxis.getRange().getLength();
    }

    /** Lies under the grid. */
    void band(Along along, double from, double to, Color color) {
        Marker band = new IntervalMarker(from, to, color);
        band.setOutlinePaint(null);
        add(along, band);
    }

    void rule(Along along, double value, Color color, Stroke stroke) {
        rules.add(Map.entry(along, new ValueMarker(value, color, stroke)));
    }

    /** NaN breaks the line. */
    void line(double[] xs, double[] ys, Color color, Stroke stroke) {
        int series = lines.getSeriesCount();
        double[] drawable = Arrays.stream(ys)
                .map(y -> y <= 0 && yAxis instanceof LogAxis ? Double.NaN : y)
                .toArray();
        lines.addSeries(series, new double[][] {xs, drawable});
        renderer.setSeriesPaint(series, color, false);
        renderer.setSeriesStroke(series, stroke, false);
    }

    void mark(Consumer<Pen> mark) {
        marks.add(mark);
    }

    /** Over every other mark. */
    void markLast(Consumer<Pen> mark) {
        lastMarks.add(mark);
    }

    /** Writes beside a point, on the first of the given sides where the text is inside the area and clear of others. */
    void label(String text, Type type, Color color, double x, double y, double gap, Pen.Align... sides) {
        markLast(own -> {
            for (Pen.Align side : sides) {
                double at = x + gap * (1 - 2 * side.share());
                Rectangle2D box = Pen.box(text, type, side, at, y);
                if (area.contains(box) && own.isClear(box)) {
                    own.text(text, type, color, side, at, y);
                    return;
                }
            }
        });
    }

    /** Prints a point's value beside it, above or below the line to the next value, which may be NaN. */
    void value(String text, double x, double y, double next, double gap) {
        if (yAxis.getRange().contains(y)) {
            double lift = Double.isNaN(next) ? 0 : next > y ? 10 : -10;
            label(text, Type.STRONG, pen.color(Tone.TEXT), x(x), y(y) + lift, gap, Pen.Align.LEFT, Pen.Align.RIGHT);
        }
    }

    /** A few of a line's points as its symbol, so that colour is not all that tells lines apart. Turns stagger them. */
    void symbols(Look look, double[] xs, double[] ys, int turn) {
        int step = Math.max(1, xs.length / 6);
        for (int i = turn * step / 4 % step; i < xs.length; i += step) {
            if (xAxis.getRange().contains(xs[i]) && yAxis.getRange().contains(ys[i])) {
                double x = x(xs[i]);
                double y = y(ys[i]);
                mark(own -> Marks.point(own, look, x, y, 3.4, true));
            }
        }
    }

    void hit(Hit hit) {
        pen.hits().add(hit);
    }

    void draw() {
        rules.forEach(rule -> add(rule.getKey(), rule.getValue()));
        plot.draw(pen.graphics(), (Rectangle2D) area.clone(), null, null, null);
        marks.forEach(mark -> mark.accept(pen));
        lastMarks.forEach(mark -> mark.accept(pen));
    }

    private void add(Along along, Marker marker) {
        marker.setAlpha(1);
        if (along == Along.X) {
            plot.addDomainMarker(0, marker, Layer.BACKGROUND, false);
        } else {
            plot.addRangeMarker(0, marker, Layer.BACKGROUND, false);
        }
    }

    private static ValueAxis axis(Scale scale) {
        ValueAxis axis = scale instanceof NumberScale numbers && numbers.log() ? new LogAxis() : new NumberAxis();
        axis.setAutoRange(false);
        axis.setRange(scale.min(), scale.max());
        axis.setVisible(false);
        return axis;
    }
}

package pgverdict.reports.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import pgverdict.analysis.result.Result;
import pgverdict.reports.internal.drawing.Pen;

/** A chart as it was drawn, for tests to read. */
record Drawn(Chart chart, List<Pen.Written> written, List<Hit> hits, Rectangle2D sheet) {
    static Drawn of(Result result, FigureSpecBuilder spec) {
        return of(result, spec.build(), Styling.PLAIN);
    }

    static Drawn of(Result result, FigureSpec spec, Styling styling) {
        Chart chart = Charts.of(result, spec, styling);
        return of(chart, 1000, chart.heightFor(1000));
    }

    static Drawn compact(Result result, FigureSpec spec) {
        Chart chart = Charts.compact(result, spec, Styling.PLAIN);
        return of(chart, 1000, chart.heightFor(1000));
    }

    static Drawn of(Chart chart, int width, int height) {
        Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        double zoom = chart.zoomFor(width, height);
        Pen pen = chart.drawing().paint(graphics, width, height, zoom);
        return new Drawn(chart, pen.written(), pen.hits(), new Rectangle2D.Double(0, 0, width / zoom, height / zoom));
    }

    static FigureSpecBuilder kind(ChartKind kind) {
        return FigureSpec.of(kind).with();
    }

    List<String> texts() {
        return written.stream().map(Pen.Written::text).toList();
    }

    String prose() {
        return String.join(" ", texts());
    }

    /** The middle of the first text that reads so. */
    Rectangle2D box(String text) {
        return written.stream()
                .filter(one -> one.text().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(text + " is not among " + texts()))
                .box()
                .getBounds2D();
    }
}

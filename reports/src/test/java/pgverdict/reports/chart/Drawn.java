package pgverdict.reports.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import pgverdict.analysis.result.Result;

/** A chart as it was drawn, for tests to read. */
record Drawn(Chart chart, List<Pen.Written> written, List<Hit> hits, Rectangle2D sheet) {
    static Drawn of(Result result, ChartRequest.Builder request) {
        Chart chart = Charts.of(result, request.build());
        return of(chart, 1000, chart.heightFor(1000));
    }

    static Drawn of(Chart chart, int width, int height) {
        Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        double zoom = chart.zoomFor(width, height);
        Pen pen = chart.paint(graphics, width, height, zoom);
        return new Drawn(chart, pen.written(), pen.hits(), new Rectangle2D.Double(0, 0, width / zoom, height / zoom));
    }

    static ChartRequest.Builder kind(ChartKind kind) {
        return ChartRequest.builder().kind(kind);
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

package pgverdict.reports.export;

import java.awt.Graphics2D;
import pgverdict.reports.chart.Chart;

/**
 * A chart at its export size.
 *
 * @param zoom above 1 on a large sheet, so that the text grows with it
 */
record SizedChart(Chart chart, int width, int height, double zoom) {

    static SizedChart of(Chart chart, ChartSize size) {
        double zoom = Math.max(1, (double) size.width() / ChartSize.WIDEST_UNZOOMED);
        int height = size.height() > 0 ? size.height() : (int) Math.ceil(chart.heightFor(size.width() / zoom) * zoom);
        return new SizedChart(chart, size.width(), height, zoom);
    }

    /** The text's size, as a share of the usual. */
    double textSize() {
        return zoom * chart.zoomFor(width / zoom, height / zoom);
    }

    void draw(Graphics2D graphics) {
        graphics.scale(zoom, zoom);
        chart.draw(graphics, width / zoom, height / zoom);
    }
}

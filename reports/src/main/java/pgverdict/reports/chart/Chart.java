package pgverdict.reports.chart;

import java.awt.Graphics2D;
import java.util.List;
import pgverdict.reports.internal.layout.Drawable;
import pgverdict.reports.internal.layout.Drawing;
import pgverdict.styles.Theme;

/** One definition that serves the window and every export. It is immutable, and any thread may draw it. */
public final class Chart implements Drawable {
    private final ChartKind kind;
    private final Drawing drawing;

    Chart(ChartKind kind, Drawing drawing) {
        this.kind = kind;
        this.drawing = drawing;
    }

    public ChartKind kind() {
        return kind;
    }

    public Theme theme() {
        return drawing.theme();
    }

    public String title() {
        return drawing.figure().title();
    }

    @Override
    public String altText() {
        return drawing.altText();
    }

    /** The height at which the chart looks best at this width. It grows with the rows and panels. */
    public int heightFor(double width) {
        return drawing.heightFor(width);
    }

    @Override
    public int leastHeightFor(double width) {
        return drawing.leastHeightFor(width);
    }

    @Override
    public double zoomFor(double width, double height) {
        return drawing.zoomFor(width, height);
    }

    @Override
    public List<Hit> draw(Graphics2D graphics, double width, double height) {
        return drawing.draw(graphics, width, height);
    }

    /** What it cannot show at this size: characters that no font has, and annotations that find no place. */
    public List<String> warnings(double width, double height) {
        return drawing.warnings(width, height);
    }

    Drawing drawing() {
        return drawing;
    }
}

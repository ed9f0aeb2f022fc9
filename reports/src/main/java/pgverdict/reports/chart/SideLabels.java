package pgverdict.reports.chart;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import pgverdict.reports.chart.Figure.Panel;
import pgverdict.reports.chart.Figure.SideColumn;
import pgverdict.reports.chart.Figure.SideText;
import pgverdict.styles.Tone;

/** What stands left and right of a panel: the vertical axis's labels, and columns of text. */
final class SideLabels {
    private static final double GAP = 8;
    private static final double COLUMN_GAP = 14;
    private static final double TICK_ROOM = 24;

    private final Panel panel;
    private final List<List<String>> names;
    private final double left;

    /** Names wrap and are then cut to {@code widest}; with 0 they are left out. */
    SideLabels(Panel panel, double widest) {
        this.panel = panel;
        if (panel.y() instanceof NumberScale numbers) {
            names = List.of();
            // The ticks depend on the height, which is not known yet.
            left = GAP
                    + Type.LABEL.widest(IntStream.of(3, 12)
                            .mapToObj(most -> numbers.ruler().ticks(numbers, most))
                            .flatMap(ticks -> ticks.stream().map(Ruler.Tick::label))
                            .toList());
        } else {
            names = ((NameScale) panel.y())
                    .names().stream()
                            .map(name -> widest > 0 ? Type.LABEL.wrap(name, widest, 3) : List.<String>of())
                            .toList();
            double text = Type.LABEL.widest(names.stream().flatMap(List::stream).toList());
            left = text > 0 ? text + GAP + 4 : 0;
        }
    }

    double left() {
        return left;
    }

    double right() {
        return panel.side().stream()
                .mapToDouble(column -> COLUMN_GAP + width(column))
                .sum();
    }

    double leastHeight(double forNumbers) {
        return names.isEmpty() ? forNumbers : Math.max(24, names.size() * (lines() * Type.LABEL.lineHeight() + 1));
    }

    double bestHeight(double forNumbers) {
        double spacing = names.size() > 40 ? 3 : names.size() > 8 ? 10 : 20;
        double row = lines() * Type.LABEL.lineHeight() + spacing;
        return panel.y() instanceof NameScale rows
                ? Math.max(72, names.size() * Math.max(row, rows.bestRowHeight()))
                : forNumbers;
    }

    void draw(Pen pen, Plotter plotter, double slotX) {
        Rectangle2D area = plotter.area();
        if (panel.y() instanceof NumberScale numbers) {
            for (Ruler.Tick tick : numbers.ticks(area.getHeight(), ticks -> area.getHeight() < 110 ? 18 : TICK_ROOM)) {
                plotter.rule(Plotter.Along.Y, tick.value(), pen.color(Tone.GRID), Pen.stroke(1));
                double y = Math.min(plotter.y(tick.value()), area.getMaxY() - 1);
                pen.text(tick.label(), Type.LABEL, Tone.TEXT_MUTED, Pen.Align.RIGHT, area.getX() - GAP, y);
            }
        }
        for (int row = 0; row < names.size(); row++) {
            double top = plotter.y(row) - names.get(row).size() * Type.LABEL.lineHeight() / 2;
            pen.lines(names.get(row), Type.LABEL, Tone.TEXT, Pen.Align.LEFT, slotX, top);
        }
        double x = area.getMaxX();
        for (SideColumn column : panel.side()) {
            double width = width(column);
            column(pen, plotter, column, x + COLUMN_GAP + width * column.align().share());
            x += COLUMN_GAP + width;
        }
    }

    private static void column(Pen pen, Plotter plotter, SideColumn column, double x) {
        pen.text(
                column.title(),
                Type.SMALL,
                Tone.TEXT_MUTED,
                column.align(),
                x,
                plotter.area().getY() - 12);
        for (int row = 0; row < column.entries().size(); row++) {
            SideText entry = column.entries().get(row);
            pen.text(entry.text(), type(entry), entry.tone(), column.align(), x, plotter.y(row));
        }
    }

    private int lines() {
        return Math.max(1, names.stream().mapToInt(List::size).max().orElse(1));
    }

    private static double width(SideColumn column) {
        double entries = column.entries().stream()
                .mapToDouble(entry -> type(entry).width(entry.text()))
                .max()
                .orElse(0);
        return Math.max(entries, Type.SMALL.width(column.title()));
    }

    private static Type type(SideText entry) {
        return entry.strong() ? Type.STRONG : Type.LABEL;
    }
}

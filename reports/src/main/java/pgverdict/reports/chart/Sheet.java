package pgverdict.reports.chart;

import java.util.List;
import pgverdict.styles.Tone;

/** A figure laid out at one width: title, subtitle and legend above the panels, and footnotes below. */
final class Sheet {
    private static final int MOST_LINES = 4;

    private final double margin;
    private final double gap;
    private final List<String> title;
    private final List<String> subtitle;
    private final List<String> footnotes;
    private final Legend legend;
    private final PanelGrid grid;
    private final boolean compact;

    Sheet(Figure figure, String title, String subtitle, boolean compact, double width) {
        this.compact = compact;
        margin = compact ? 8 : 24;
        gap = compact ? 4 : 14;
        double inner = width - 2 * margin;
        this.title = compact ? List.of() : Type.TITLE.wrap(title, inner, MOST_LINES);
        this.subtitle = compact ? List.of() : Type.SUBTITLE.wrap(subtitle, inner, MOST_LINES);
        this.footnotes = figure.footnotes().stream()
                .filter(note -> !compact)
                .flatMap(note -> Type.SMALL.wrap(note, inner, MOST_LINES).stream())
                .toList();
        legend = new Legend(figure.legend(), inner);
        grid = new PanelGrid(figure.sections(), inner, compact);
    }

    boolean fits(double height) {
        return grid.isWideEnough() && leastHeight() <= height + 0.01;
    }

    double leastHeight() {
        return above() + grid.leastHeight() + below();
    }

    double bestHeight() {
        return above() + grid.bestHeight() + below();
    }

    void draw(Pen pen, double height) {
        double y = pen.lines(title, Type.TITLE, Tone.TEXT, Pen.Align.LEFT, margin, top());
        pen.lines(subtitle, Type.SUBTITLE, Tone.TEXT_MUTED, Pen.Align.LEFT, margin, y + 3);
        grid.draw(pen, margin, above(), height - above() - below());
        legend.draw(pen, margin, height - below() + gap / 2);
        pen.lines(footnotes, Type.SMALL, Tone.TEXT_MUTED, Pen.Align.LEFT, margin, height - top() - footnotesHeight());
    }

    private double top() {
        return compact ? 5 : 20;
    }

    private double above() {
        double text = title.size() * Type.TITLE.lineHeight() + subtitle.size() * Type.SUBTITLE.lineHeight();
        return top() + (text > 0 ? text + 3 + gap + 2 : 0);
    }

    private double below() {
        return (legend.height() > 0 ? gap / 2 + legend.height() : 0)
                + (footnotes.isEmpty() ? 0 : 10 + footnotesHeight())
                + top();
    }

    private double footnotesHeight() {
        return footnotes.size() * Type.SMALL.lineHeight();
    }
}

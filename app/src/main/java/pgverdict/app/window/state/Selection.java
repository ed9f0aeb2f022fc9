package pgverdict.app.window.state;

import pgverdict.analysis.result.Cell;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Group;
import pgverdict.reports.chart.Hit;

/** One row of the answer: a candidate in a cell, or the only variant there. Charts and tables share it. */
public record Selection(Cell cell, String variant) {
    public static Selection of(Comparison comparison) {
        return new Selection(comparison.cell(), comparison.candidate());
    }

    /** The row that a chart's mark stands for. */
    public static Selection of(Hit hit) {
        return new Selection(hit.cell(), hit.variant());
    }

    public static Selection of(Group group) {
        return new Selection(group.cell(), group.variant());
    }
}

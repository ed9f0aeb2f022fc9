package pgverdict.app.window.overview;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.wording.Figures;
import pgverdict.app.window.state.Answer;
import pgverdict.app.window.state.Outcome;
import pgverdict.app.window.state.Selection;
import pgverdict.app.window.words.Column;
import pgverdict.app.window.words.Grid;
import pgverdict.app.window.words.OutcomeColumns;

/** The Overview's table: a row for each comparison, or for each group when there is only one variant. */
final class OutcomeGrid {
    private OutcomeGrid() {}

    static Grid<Outcome> of(Answer answer) {
        Result result = answer.result();
        List<Outcome> rows = answer.outcomes();
        List<Column<Outcome>> columns = new ArrayList<>(Grid.<Outcome>labelColumns(
                result, result.cellLabels(), row -> row.selection().cell().labels()));
        if (result.candidates().size() > 1 || (columns.isEmpty() && !answer.compares())) {
            columns.addAll(Grid.labelColumns(
                    result,
                    List.of(result.by()),
                    row -> Map.of(result.by(), row.selection().variant())));
        }
        String candidate = result.candidates().size() == 1 ? result.candidates().get(0) : "candidate";
        String ratioTitle =
                answer.metric().title().length() > 5 ? "ratio" : answer.metric().title() + " ratio";
        columns.addAll(OutcomeColumns.of(answer, candidate, ratioTitle, rows));
        if (answer.compares()) {
            answer.companion().ifPresent(companion -> columns.add(companion(result, companion)));
            columns.add(OutcomeColumns.runs());
        }
        return new Grid<>(columns, rows);
    }

    private static Column<Outcome> companion(Result result, Metric metric) {
        Map<Selection, Double> ratios = new HashMap<>();
        result.comparisonsOf(metric.name()).forEach(one -> ratios.put(Selection.of(one), one.ratio()));
        return Column.<Outcome>number(metric.title() + " ratio", row -> ratios.get(row.selection()), Figures::ratio)
                .fitting(Column.Fit.ASIDE);
    }
}

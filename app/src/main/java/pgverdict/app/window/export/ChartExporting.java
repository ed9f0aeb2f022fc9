package pgverdict.app.window.export;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.result.Result;
import pgverdict.app.cli.CommandLines;
import pgverdict.app.window.figures.PostEdits;
import pgverdict.app.window.figures.Preview;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.state.Page;
import pgverdict.reports.chart.Chart;
import pgverdict.reports.chart.Charts;
import pgverdict.reports.chart.FigureSpec;
import pgverdict.reports.export.ChartSize;
import pgverdict.reports.internal.post.Results;
import pgverdict.reports.post.Item;
import pgverdict.study.Study;

/**
 * One chart as it will leave the window. It holds only values, so it can be drawn off the UI thread.
 *
 * @param name of the study's figure that it is; null for a chart that the study does not keep
 */
record ChartExporting(
        Results results,
        Study study,
        FigureSpec spec,
        @Nullable String name) {
    /** The selected figure on the Figures tab, and elsewhere the chart in view. */
    static ChartExporting inView(Desk desk) {
        return selectedFigure(desk)
                .map(figure -> of(desk, figure.spec()).as(figure.name()))
                .orElseGet(() -> of(desk, desk.chartInView()));
    }

    static Optional<Item.Figure> selectedFigure(Desk desk) {
        return new PostEdits(desk.workbench())
                .items().stream()
                        .skip(desk.item().get())
                        .findFirst()
                        .filter(item -> desk.page().get() == Page.FIGURES && item instanceof Item.Figure)
                        .map(Item.Figure.class::cast);
    }

    static ChartExporting of(Desk desk, FigureSpec spec) {
        Dataset dataset = desk.workbench().loaded().orElseThrow().opened().dataset();
        Result result = desk.answer().result();
        return new ChartExporting(new Results(dataset, result), desk.workbench().validStudy(), spec, null);
    }

    ChartExporting with(FigureSpec other) {
        return new ChartExporting(results, study, other, name);
    }

    ChartExporting as(String figure) {
        return new ChartExporting(results, study, spec, figure);
    }

    /** A screen's own filters come on top of the study's. */
    FigureSpec whole() {
        return name == null ? spec.pinnedTo(results.study()) : spec;
    }

    Chart chart() {
        return Charts.of(results.of(whole()), whole(), study.post().styling());
    }

    ChartSize size() {
        return spec.size() != null ? ChartSize.parse(spec.size()) : name == null ? ChartSize.AUTO : ChartSize.BLOG;
    }

    Preview preview() {
        return Preview.of(results, new Item.Figure("", whole()), study.post().styling(), size());
    }

    /** Names, colours and kept figures have no flags, so the command then reads the study's file. */
    boolean needsSavedStudy() {
        return name != null || !study.post().styling().labels().isEmpty() || CommandLines.needsSavedStudy(study);
    }

    String commandLine(String file) {
        return name != null ? CommandLines.ofFigure(study, name, file) : CommandLines.ofChart(study, whole(), file);
    }
}

package pgverdict.app.window.overview;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import pgverdict.app.window.charts.ChartMenu;
import pgverdict.app.window.charts.ChartPane;
import pgverdict.app.window.charts.ChartPlan;
import pgverdict.app.window.export.Copying;
import pgverdict.app.window.parts.Boxes;
import pgverdict.app.window.parts.Choice;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.parts.Texts;
import pgverdict.app.window.state.Answer;
import pgverdict.app.window.state.Selection;
import pgverdict.reports.chart.ChartKind;

/** The shown metric's chart and its companion's, side by side, with the drop-downs that choose kind and axis. */
final class OverviewCharts {
    private final Desk desk;
    private final List<ChartPane> panes;
    private final List<StackPane> frames;
    private final HBox row;
    private final Choice<ChartKind> kind;
    private final Choice<String> across;
    private final Label acrossName;
    private final HBox tools;
    private @Nullable Answer shown;
    private List<ChartPlan> plans = List.of();

    OverviewCharts(Desk desk) {
        this.desk = desk;
        panes = List.of(pane("main-chart", 0), pane("companion-chart", 1));
        frames = panes.stream()
                .map(pane -> Boxes.styled(new StackPane(pane.node()), "chart-frame"))
                .toList();
        row = Boxes.halves(10, frames.toArray(Region[]::new));
        row.setMinHeight(120);
        kind = new Choice<>("chart-kind", ChartMenu::name, picked -> ChartMenu.chooseKind(desk.workbench(), picked));
        across = new Choice<>("chart-x", ChartMenu::axisName, label -> ChartMenu.chooseAxis(desk.workbench(), label));
        acrossName = Texts.naming("X axis", across.node());
        kind.node().getStyleClass().add(Styles.SMALL);
        across.node().getStyleClass().add(Styles.SMALL);
        tools = Boxes.row(8, Texts.naming("Chart", kind.node()), kind.node(), acrossName, across.node());
    }

    Node node() {
        return row;
    }

    Node tools() {
        return tools;
    }

    void refresh() {
        Answer answer = desk.answer();
        Optional<Selection> selection = desk.workbench().selection().get();
        List<ChartPlan> next = ChartMenu.overview(
                        answer, desk.workbench().study().get())
                .stream()
                .map(plan -> ChartMenu.followsRuns(plan.kind()) ? plan.about(selection.orElse(null)) : plan)
                .toList();
        if (!answer.isSame(shown) || !next.equals(plans)) {
            shown = answer;
            plans = next;
            show(answer);
        }
        panes.forEach(pane -> pane.ring(hit -> selection.equals(Optional.of(ChartPlan.selectionOf(hit)))));
    }

    private void show(Answer answer) {
        for (int index = 0; index < panes.size(); index++) {
            Boxes.show(frames.get(index), index < plans.size());
            if (index < plans.size()) {
                ChartPlan plan = plans.get(index);
                panes.get(index).show(theme -> plan.compact(answer.result(), theme));
            }
        }
        ChartPlan main = plans.get(0);
        kind.show(answer.chartKinds(), main.kind());
        List<String> axes = ChartMenu.axes(answer.result(), main.kind());
        across.show(axes, main.x());
        Boxes.show(across.node(), axes.size() > 2);
        Boxes.show(acrossName, axes.size() > 2);
    }

    private ChartPane pane(String id, int index) {
        ChartPane pane = new ChartPane(id, desk);
        pane.onPick((hit, clicks) -> desk.answer()
                .nearest(ChartPlan.selectionOf(hit))
                .ifPresent(clicks > 1 ? desk::showEvidence : desk.workbench()::select));
        pane.offer(Copying.chartItems(desk, () -> plans.get(index)));
        return pane;
    }
}

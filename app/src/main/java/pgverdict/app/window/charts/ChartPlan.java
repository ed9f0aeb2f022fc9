package pgverdict.app.window.charts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.result.Result;
import pgverdict.app.window.state.Selection;
import pgverdict.reports.chart.Chart;
import pgverdict.reports.chart.ChartKind;
import pgverdict.reports.chart.ChartRequest;
import pgverdict.reports.chart.Charts;
import pgverdict.reports.chart.Hit;
import pgverdict.styles.Theme;

/**
 * Which chart is wanted, apart from its looks. A screen shows it compact; an export gives it in full.
 *
 * @param x the label on the x axis; empty to have it chosen
 * @param only the one cell to show, or null for all
 * @param during the seconds to show, or null for all
 */
public record ChartPlan(
        ChartKind kind,
        List<String> metrics,
        String x,
        @Nullable Selection only,
        @Nullable TimeRange during) {

    public static ChartPlan of(ChartKind kind, String metric) {
        return new ChartPlan(kind, List.of(metric), "", null, null);
    }

    public ChartPlan withKind(ChartKind value) {
        return new ChartPlan(value, metrics, x, only, during);
    }

    public ChartPlan withMetrics(List<String> value) {
        return new ChartPlan(kind, value, x, only, during);
    }

    public ChartPlan across(String label) {
        return new ChartPlan(kind, metrics, label, only, during);
    }

    public ChartPlan about(@Nullable Selection selection) {
        return new ChartPlan(kind, metrics, x, selection, during);
    }

    public ChartPlan during(@Nullable TimeRange range) {
        return new ChartPlan(kind, metrics, x, only, range == null || range.isWhole() ? null : range.rounded());
    }

    public Chart compact(Result result, Theme theme) {
        return Charts.of(result, request().theme(theme).compact(true).build());
    }

    public ChartRequest.Builder request() {
        ChartRequest.Builder request = ChartRequest.builder().kind(kind).metrics(metrics);
        if (!x.isEmpty()) {
            request.x(x);
        }
        if (only != null) {
            request.cell(only.cell()).variant(only.variant());
        }
        if (during != null) {
            request.seconds(during.from(), during.to());
        }
        return request;
    }

    /** The row that a chart's mark stands for. */
    public static Selection selectionOf(Hit hit) {
        return new Selection(hit.cell(), hit.variant());
    }
}

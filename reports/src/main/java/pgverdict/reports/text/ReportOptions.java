package pgverdict.reports.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pgverdict.reports.chart.ChartKind;
import pgverdict.styles.Theme;

/**
 * How to write a report.
 *
 * @param title null names the variants
 * @param kinds the charts, in order; empty for those that suit the data
 * @param x the label along the charts' horizontal axis; null to have it chosen
 */
public record ReportOptions(
        @Nullable String title,
        Theme theme,
        List<ChartKind> kinds,
        @Nullable String x) {
    public static final ReportOptions DEFAULT = new ReportOptions(null, Theme.LIGHT, List.of(), null);

    public ReportOptions {
        kinds = kinds.stream().distinct().toList();
    }
}

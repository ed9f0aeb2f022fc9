package pgverdict.reports.chart;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.result.Cell;
import pgverdict.analysis.result.Finding;
import pgverdict.styles.Theme;

/**
 * Which chart to draw, and how. What is left out is chosen from the data.
 *
 * @param x the label along the horizontal axis
 * @param title null states the finding; empty leaves the title out
 * @param min the lower end of the axis of values: in percent for ratios, else in the metric's unit
 * @param compact for a window: no title, subtitle or footnote
 * @param cell keeps this cell alone
 * @param variant keeps this candidate alone, beside the baseline
 * @param seconds the part of a timeline to show
 * @deprecated use {@link FigureSpec}
 */
@Deprecated
public record ChartRequest(
        ChartKind kind,
        List<String> metrics,
        @Nullable String x,
        Theme theme,
        @Nullable String title,
        @Nullable String subtitle,
        @Nullable Double min,
        @Nullable Double max,
        boolean compact,
        @Nullable Cell cell,
        @Nullable String variant,
        Finding.@Nullable Span seconds) {

    /** Refuses an empty or endless range with an {@code IllegalArgumentException}, whose message is for the user. */
    public ChartRequest {
        metrics = List.copyOf(metrics);
        FigureSpec.of(kind).with().min(min).max(max).seconds(seconds).build();
    }

    FigureSpec spec() {
        return FigureSpec.of(kind)
                .with()
                .metrics(metrics)
                .x(x)
                .theme(theme)
                .title(title)
                .subtitle(subtitle)
                .min(min)
                .max(max)
                .seconds(seconds)
                .build();
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        Builder builder = builder()
                .kind(kind)
                .metrics(metrics)
                .x(x)
                .theme(theme)
                .title(title)
                .subtitle(subtitle);
        builder.seconds = seconds;
        return builder.range(min, max).compact(compact).cell(cell).variant(variant);
    }

    /** Starts as the ratio chart in the light theme. */
    public static final class Builder {
        private ChartKind kind = ChartKind.RATIO;
        private List<String> metrics = List.of();
        private @Nullable String x;
        private Theme theme = Theme.LIGHT;
        private @Nullable String title;
        private @Nullable String subtitle;
        private @Nullable Double min;
        private @Nullable Double max;
        private boolean compact;
        private @Nullable Cell cell;
        private @Nullable String variant;
        private Finding.@Nullable Span seconds;

        private Builder() {}

        public Builder kind(ChartKind value) {
            kind = value;
            return this;
        }

        public Builder metrics(List<String> names) {
            metrics = names;
            return this;
        }

        public Builder x(@Nullable String label) {
            x = label;
            return this;
        }

        public Builder theme(Theme value) {
            theme = value;
            return this;
        }

        public Builder title(@Nullable String value) {
            title = value;
            return this;
        }

        public Builder subtitle(@Nullable String value) {
            subtitle = value;
            return this;
        }

        public Builder range(@Nullable Double low, @Nullable Double high) {
            min = low;
            max = high;
            return this;
        }

        public Builder compact(boolean value) {
            compact = value;
            return this;
        }

        public Builder cell(@Nullable Cell value) {
            cell = value;
            return this;
        }

        public Builder variant(@Nullable String value) {
            variant = value;
            return this;
        }

        public Builder seconds(double from, double to) {
            seconds = new Finding.Span(from, to);
            return this;
        }

        public ChartRequest build() {
            return new ChartRequest(
                    kind, metrics, x, theme, title, subtitle, min, max, compact, cell, variant, seconds);
        }
    }
}

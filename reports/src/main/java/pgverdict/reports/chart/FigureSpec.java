package pgverdict.reports.chart;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.ChoicesBuilder;
import pgverdict.analysis.model.Guess;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.OrderedMaps;
import pgverdict.analysis.result.Cell;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Result;
import pgverdict.styles.Theme;

/**
 * One figure, as the study file, the flags and the window all describe it. Start from {@link #of}, and go on with the
 * {@code with…} methods. What is null is chosen from the data.
 *
 * @param x the label along the horizontal axis; {@code color} gives the series, and {@code panel} the small multiples
 * @param filters for each label, the values to keep. Like {@code by} and the baseline, they replace the study's
 * @param title null states the finding; empty leaves the title out
 * @param yTitle names the axis of values
 * @param min the lower end of the axis of values: in percent for ratios, else in the metric's unit
 * @param seconds the part of a timeline to show
 * @param highlight the value whose series keeps its colour, while the others turn pale
 * @param steps for a ladder, the settings that each variant adds
 * @param changes whether bars have their change written above them
 * @param margin whether ratios have the band of changes that are too small to matter
 * @param size as {@code ChartSize.parse} takes it
 */
@RecordBuilder
public record FigureSpec(
        ChartKind kind,
        List<String> metrics,
        @Nullable String x,
        @Nullable String color,
        @Nullable String panel,
        @Nullable Map<String, List<String>> filters,
        @Nullable String by,
        @Nullable String baseline,
        @Nullable Boolean baselinePrevious,
        @Nullable String title,
        @Nullable String subtitle,
        @Nullable String caption,
        @Nullable String source,
        @Nullable String xTitle,
        @Nullable String yTitle,
        @Nullable Boolean log,
        @Nullable Double min,
        @Nullable Double max,
        Finding.@Nullable Span seconds,
        @Nullable String highlight,
        List<Annotation> annotations,
        List<Marker> markers,
        Map<String, String> steps,
        @Nullable Boolean changes,
        @Nullable Boolean margin,
        @Nullable FinePrint finePrint,
        @Nullable Theme theme,
        @Nullable String size)
        implements FigureSpecBuilder.With {

    /** How much stands below a chart. Doubts, exclusions and single runs are disclosed whichever it is. */
    public enum FinePrint {
        ON,
        SHORT,
        OFF
    }

    /**
     * Words beside a data point.
     *
     * @param at the point's labels, or enough of them to find it
     * @param run a run's id, where the point is one run
     */
    public record Annotation(
            Map<String, String> at,
            @Nullable String metric,
            @Nullable String run,
            String text) {
        public Annotation {
            at = OrderedMaps.copyOf(Objects.requireNonNullElse(at, Map.of()));
            text = Objects.requireNonNullElse(text, "");
        }
    }

    /**
     * A line across the plot, with its name.
     *
     * @param x a place on the other axis: a label's value, seconds, or a date
     * @param value a place on the axis of values, in the unit of {@code min}
     */
    public record Marker(@Nullable String x, @Nullable Double value, String text) {
        public Marker {
            require((x == null) != (value == null), "a marker needs either an \"x\" or a \"value\"");
            require(value == null || Double.isFinite(value), "a marker's value must be a finite number");
            text = Objects.requireNonNullElse(text, "");
        }
    }

    /** Refuses an empty or endless range with an {@code IllegalArgumentException}, whose message is for the user. */
    public FigureSpec {
        kind = Objects.requireNonNullElse(kind, ChartKind.RATIO);
        metrics = List.copyOf(Objects.requireNonNullElse(metrics, List.of()));
        filters = filters == null
                ? null
                : Choices.DEFAULT.toBuilder().filters(filters).build().filters();
        annotations = List.copyOf(Objects.requireNonNullElse(annotations, List.of()));
        markers = List.copyOf(Objects.requireNonNullElse(markers, List.of()));
        steps = OrderedMaps.copyOf(Objects.requireNonNullElse(steps, Map.of()));
        require(
                Stream.of(min, max).allMatch(end -> end == null || Double.isFinite(end)),
                "the ends of the axis range must be finite numbers");
        require(min == null || max == null || min < max, "the axis range must rise, as in 90:110");
        require(seconds == null || seconds.from() < seconds.to(), "the time range must rise, as in 60:300");
    }

    public static FigureSpec of(ChartKind kind, String... metrics) {
        return FigureSpecBuilder.builder().kind(kind).metrics(List.of(metrics)).build();
    }

    /** The study's choices with this figure's own in their place. */
    public Choices over(Choices study) {
        ChoicesBuilder own = study.toBuilder();
        if (by != null && !by.equals(Objects.requireNonNullElse(study.by(), Labels.VARIANT))) {
            own.by(by).baseline(null).baselinePrevious(false);
        }
        if (baseline != null || baselinePrevious != null) {
            own.baseline(baseline).baselinePrevious(Boolean.TRUE.equals(baselinePrevious));
        }
        return own.filters(filters == null ? study.filters() : filters)
                .metrics(study.metrics().containsAll(metrics) ? study.metrics() : List.of())
                .build();
    }

    /** Takes over what a result compares and keeps, so that later choices in the study leave this figure as it is. */
    public FigureSpec pinnedTo(Result result) {
        Map<String, List<String>> kept = new LinkedHashMap<>(result.choices().filters());
        kept.putAll(filters == null ? Map.of() : filters);
        kept.values().removeIf(List.of("")::equals);
        // Naming the baseline would settle the doubt, which the user has not done.
        if (result.doubts().guesses().stream().anyMatch(guess -> guess.what() == Guess.What.VARIANT)) {
            return withFilters(kept);
        }
        boolean series = result.choices().baselinePrevious();
        return with().filters(kept)
                .by(result.by())
                .baseline(
                        series || result.candidates().isEmpty()
                                ? null
                                : result.variants().get(0))
                .baselinePrevious(series ? Boolean.TRUE : null)
                .build();
    }

    /** Keeps one cell, or one candidate beside its baseline, or both. */
    public FigureSpec narrowedTo(Result result, @Nullable Cell cell, @Nullable String candidate) {
        Map<String, List<String>> kept = new LinkedHashMap<>(filters == null ? Map.of() : filters);
        if (cell != null) {
            result.cellLabels().forEach(label -> kept.put(label, List.of(cell.value(label))));
        }
        if (candidate != null && result.candidates().size() > 1) {
            String base = result.comparisons().stream()
                    .filter(one ->
                            one.candidate().equals(candidate) && one.cell().equals(cell))
                    .map(Comparison::baseline)
                    .findFirst()
                    .orElse(result.baselineOf(candidate));
            kept.put(result.by(), Stream.of(base, candidate).distinct().toList());
        }
        return kept.isEmpty() ? this : withFilters(kept);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}

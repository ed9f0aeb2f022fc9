package pgverdict.reports.chart;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.OrderedMaps;

/**
 * How one label and its values are shown. It changes no comparison.
 *
 * @param colors by value: one of {@link #COLORS}, which follow the theme, or as in {@code #0072b2}
 * @param order the values that go first
 */
@RecordBuilder
public record LabelStyle(
        @Nullable String title, Map<String, String> names, Map<String, String> colors, List<String> order)
        implements LabelStyleBuilder.With {
    /** The theme's series in their order, and last the baseline's. */
    public static final List<String> COLORS =
            List.of("blue", "orange", "green", "pink", "gold", "violet", "sky", "brown", "grey");

    public static final LabelStyle PLAIN = new LabelStyle(null, Map.of(), Map.of(), List.of());

    /** Refuses an unknown colour with an {@code IllegalArgumentException}, whose message is for the user. */
    public LabelStyle {
        names = OrderedMaps.copyOf(Objects.requireNonNullElse(names, Map.of()));
        colors = OrderedMaps.copyOf(Objects.requireNonNullElse(colors, Map.of()));
        order = List.copyOf(Objects.requireNonNullElse(order, List.of()));
        for (String color : colors.values()) {
            if (!COLORS.contains(color) && !color.matches("#\\p{XDigit}{6}")) {
                throw new IllegalArgumentException("\"" + color + "\" is no colour: give one as in #0072b2, or one of "
                        + String.join(", ", COLORS));
            }
        }
    }

    /** In the user's order; those that it does not name follow as they are. */
    public List<String> sorted(List<String> values) {
        return Stream.concat(order.stream().filter(values::contains), values.stream())
                .distinct()
                .toList();
    }
}

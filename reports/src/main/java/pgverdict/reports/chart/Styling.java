package pgverdict.reports.chart;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import pgverdict.analysis.model.OrderedMaps;
import pgverdict.styles.Theme;

/**
 * What all the figures and tables of a study share, so that a series looks the same in each.
 *
 * @param theme for figures that name none
 */
@RecordBuilder
public record Styling(Language language, Theme theme, Map<String, LabelStyle> labels) implements StylingBuilder.With {
    public static final Styling PLAIN = new Styling(Language.EN, Theme.LIGHT, Map.of());

    public Styling {
        Map<String, LabelStyle> styled = new LinkedHashMap<>(labels);
        styled.values().removeIf(LabelStyle.PLAIN::equals);
        labels = OrderedMaps.copyOf(styled);
    }

    public LabelStyle of(String label) {
        return labels.getOrDefault(label, LabelStyle.PLAIN);
    }

    public Styling withLabel(String label, UnaryOperator<LabelStyle> change) {
        Map<String, LabelStyle> changed = new LinkedHashMap<>(labels);
        changed.put(label, change.apply(of(label)));
        return withLabels(changed);
    }
}

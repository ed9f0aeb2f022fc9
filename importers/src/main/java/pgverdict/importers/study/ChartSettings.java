package pgverdict.importers.study;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Ids;

/**
 * How a study's one chart was drawn. Each value is spelled as after the {@code chart} flag of its name.
 *
 * @deprecated a study holds figures, each a {@code FigureSpec}
 */
@Deprecated
public record ChartSettings(Map<Key, String> values) {
    public static final ChartSettings NONE = new ChartSettings(Map.of());

    public enum Key {
        KIND,
        X,
        THEME,
        SIZE,
        TITLE,
        SUBTITLE,
        RANGE;

        public String id() {
            return Ids.of(this);
        }
    }

    public ChartSettings {
        values = Map.copyOf(values);
    }

    public Optional<String> get(Key key) {
        return Optional.ofNullable(values.get(key));
    }

    /** Null goes back to the default. */
    public ChartSettings with(Key key, @Nullable String value) {
        Map<Key, String> changed = new EnumMap<>(Key.class);
        changed.putAll(values);
        changed.compute(key, (same, old) -> value);
        return new ChartSettings(changed);
    }
}

package pgverdict.analysis.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes some {@link Choices} and keeps the rest. */
public final class ChoicesBuilder {
    private @Nullable String by;
    private @Nullable String baseline;
    private List<String> metrics;
    private Map<String, List<String>> filters;
    private Map<String, String> renames;
    private Map<String, String> exclusions;
    private double trimSeconds;
    private double marginPercent;
    private double alpha;
    private Adjustment adjustment;
    private boolean paired;
    private Map<String, Metric.Direction> directions;
    private boolean ignoreUnread;
    private boolean baselinePrevious;
    private Map<String, String> acknowledged;
    private Map<String, Map<String, String>> labelRenames;

    ChoicesBuilder(Choices from) {
        by = from.by();
        baseline = from.baseline();
        metrics = from.metrics();
        filters = from.filters();
        renames = from.renames();
        exclusions = from.exclusions();
        trimSeconds = from.trimSeconds();
        marginPercent = from.marginPercent();
        alpha = from.alpha();
        adjustment = from.adjustment();
        paired = from.paired();
        directions = from.directions();
        ignoreUnread = from.ignoreUnread();
        baselinePrevious = from.baselinePrevious();
        acknowledged = from.acknowledged();
        labelRenames = from.labelRenames();
    }

    public ChoicesBuilder by(@Nullable String value) {
        by = value;
        return this;
    }

    public ChoicesBuilder baseline(@Nullable String value) {
        baseline = value;
        return this;
    }

    public ChoicesBuilder metrics(List<String> value) {
        metrics = value;
        return this;
    }

    public ChoicesBuilder filters(Map<String, List<String>> value) {
        filters = value;
        return this;
    }

    public ChoicesBuilder renames(Map<String, String> value) {
        renames = value;
        return this;
    }

    public ChoicesBuilder exclusions(Map<String, String> value) {
        exclusions = value;
        return this;
    }

    public ChoicesBuilder trimSeconds(double value) {
        trimSeconds = value;
        return this;
    }

    public ChoicesBuilder marginPercent(double value) {
        marginPercent = value;
        return this;
    }

    public ChoicesBuilder alpha(double value) {
        alpha = value;
        return this;
    }

    public ChoicesBuilder adjustment(Adjustment value) {
        adjustment = value;
        return this;
    }

    public ChoicesBuilder paired(boolean value) {
        paired = value;
        return this;
    }

    public ChoicesBuilder directions(Map<String, Metric.Direction> value) {
        directions = value;
        return this;
    }

    /** Sets one metric's direction, and keeps the others'. */
    public ChoicesBuilder direction(String metric, Metric.Direction value) {
        directions = new LinkedHashMap<>(directions);
        directions.put(metric, value);
        return this;
    }

    public ChoicesBuilder ignoreUnread(boolean value) {
        ignoreUnread = value;
        return this;
    }

    public ChoicesBuilder baselinePrevious(boolean value) {
        baselinePrevious = value;
        return this;
    }

    public ChoicesBuilder acknowledged(Map<String, String> value) {
        acknowledged = value;
        return this;
    }

    public ChoicesBuilder labelRenames(Map<String, Map<String, String>> value) {
        labelRenames = value;
        return this;
    }

    public Choices build() {
        return new Choices(
                by,
                baseline,
                metrics,
                filters,
                renames,
                exclusions,
                trimSeconds,
                marginPercent,
                alpha,
                adjustment,
                paired,
                directions,
                ignoreUnread,
                baselinePrevious,
                acknowledged,
                labelRenames);
    }
}

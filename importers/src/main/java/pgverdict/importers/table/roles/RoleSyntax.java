package pgverdict.importers.table.roles;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Ids;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Metrics;
import pgverdict.importers.table.cells.Unit;
import pgverdict.importers.table.words.MetricWords;
import pgverdict.importers.table.words.Statistic;

/** Roles as {@code --columns} and the study file spell them. */
public final class RoleSyntax {
    private static final List<String> DETAILS =
            List.of(Details.DURATION_S, Details.ELAPSED_S, Details.THREADS, Details.START_TIME, Details.FAILED);
    private static final Pattern COLON = Pattern.compile("(?<!\\\\):");
    private static final Pattern LABEL = Pattern.compile("(?:label=)?([^=@]+?)(?:\\+(run|labels))?");
    private static final Pattern VALUE =
            Pattern.compile("(?:(mean|median|estimate|max|min|sd|n|other)(?:\\.|$))?(metric=)?([^=@]*)(?:@(.+))?");

    private RoleSyntax() {}

    /**
     * Reads one role.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Role parse(String role) {
        List<String> parts = List.of(COLON.split(role.strip(), -1));
        String head = parts.get(0).replace("\\:", ":");
        String word = head.toLowerCase(Locale.ROOT);
        Map<String, String> labels = labels(role, parts.subList(1, parts.size()));
        Optional<Role.Marker> marker = Ids.parse(Role.Marker.class, head.equals("-") || head.isEmpty() ? "skip" : head);
        if (marker.isPresent() && labels.isEmpty()) {
            return marker.get();
        }
        if (word.equals("ratio")) {
            return new Role.Ratio(labels);
        }
        if (labels.isEmpty() && (DETAILS.contains(word) || word.matches("detail=.+"))) {
            return new Role.Detail(DETAILS.contains(word) ? word : head.substring("detail=".length()));
        }
        Matcher value = VALUE.matcher(isMetric(word) ? word : head);
        if (value.matches() && namesNumbers(value, labels)) {
            return value(role, value, labels);
        }
        Matcher label = LABEL.matcher(head);
        if (!label.matches() || !labels.isEmpty()) {
            throw new IllegalArgumentException(
                    "\"" + role + "\" is no role. Write a label's name, a metric, METRIC:VARIANT, or - to skip");
        }
        return new Role.Label(
                label.group(1),
                label.group(2) == null
                        ? Role.Extra.NONE
                        : Ids.parse(Role.Extra.class, label.group(2)).orElseThrow());
    }

    private static boolean namesNumbers(Matcher value, Map<String, String> labels) {
        boolean marked = value.group(1) != null || value.group(2) != null || value.group(4) != null;
        return marked
                || isMetric(value.group(3))
                || (!labels.isEmpty() && !value.group(3).isEmpty());
    }

    private static Role value(String role, Matcher form, Map<String, String> labels) {
        Unit unit = form.group(4) == null ? null : Unit.spelled(form.group(4));
        if (form.group(4) != null && unit == null) {
            throw new IllegalArgumentException(
                    "\"" + role + "\" has an unknown unit. Write one such as us, ms, s, kB, MB or GB");
        }
        Statistic statistic = form.group(1) == null
                ? null
                : Ids.parse(Statistic.class, form.group(1)).orElseThrow();
        return new Role.Value(form.group(3).isEmpty() ? MetricWords.UNNAMED : form.group(3), statistic, unit, labels);
    }

    private static Map<String, String> labels(String role, List<String> parts) {
        Map<String, String> labels = new LinkedHashMap<>();
        for (String part : parts) {
            String text = part.replace("\\:", ":").strip();
            int equals = text.indexOf('=');
            String value = text.substring(equals + 1);
            if (value.isEmpty()
                    || equals == 0
                    || labels.put(equals < 0 ? Labels.VARIANT : text.substring(0, equals), value) != null) {
                throw new IllegalArgumentException(
                        "\"" + role + "\" needs one variant or LABEL=VALUE after each colon");
            }
        }
        return labels;
    }

    private static boolean isMetric(String name) {
        return Metrics.isKnown(name) || name.matches("latency_[a-z0-9_]+_ms|value|qps|time_ms");
    }

    public static String spell(Role role) {
        if (role instanceof Role.Label label) {
            String name = escaped(label.name());
            boolean plain = LABEL.matcher(name).matches() && parse(name) instanceof Role.Label;
            return (plain ? name : "label=" + name)
                    + (label.extra() == Role.Extra.NONE ? "" : "+" + Ids.of(label.extra()));
        }
        if (role instanceof Role.Detail detail) {
            return DETAILS.contains(detail.name()) ? detail.name() : "detail=" + escaped(detail.name());
        }
        if (role instanceof Role.Value value) {
            return spell(value);
        }
        if (role instanceof Role.Ratio ratio) {
            return "ratio" + spell(ratio.labels());
        }
        return role == Role.Marker.SKIP ? "-" : Ids.of((Role.Marker) role);
    }

    private static String spell(Role.Value value) {
        String name = (isMetric(value.metric()) ? "" : "metric=") + escaped(value.metric());
        if (value.statistic() != null) {
            name = Ids.of(value.statistic()) + (value.metric().equals(MetricWords.UNNAMED) ? "" : "." + name);
        }
        boolean usual = value.unit() == null || value.unit().equals(Unit.ofMetric(value.metric()));
        return name + (usual || value.unit() == null ? "" : "@" + value.unit().symbol()) + spell(value.labels());
    }

    private static String spell(Map<String, String> labels) {
        StringBuilder text = new StringBuilder();
        labels.forEach((name, value) -> text.append(':')
                .append(escaped(name.equals(Labels.VARIANT) && !value.contains("=") ? value : name + "=" + value)));
        return text.toString();
    }

    private static String escaped(String text) {
        return text.replace(":", "\\:");
    }
}

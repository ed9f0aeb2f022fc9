package pgverdict.reports.internal.captions;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Group;
import pgverdict.reports.Terms;
import pgverdict.reports.internal.data.ChartData;
import pgverdict.reports.internal.words.Wording;

/** A chart's data in a few words, for its alt text. */
public final class Descriptions {
    private static final int MOST_LISTED = 6;

    private Descriptions() {}

    public static String ratios(ChartData data, List<Metric> metrics) {
        Wording words = data.words();
        Titles titles = new Titles(data);
        Function<Comparison, String> point = one -> words.ratio(Titles.ratio(one)) + " ("
                + Terms.join(
                        "; ",
                        titles.place(one),
                        one.suspicious() ? words.say("suspicious") : "",
                        words.verdict(one.verdict()))
                + ")";
        return metrics.stream()
                .map(metric -> words.say(
                        "alt.ratios",
                        words.heading(metric),
                        data.names().baseline(),
                        listOrRange(words, data.comparisons(metric), Titles::ratio, point)))
                .collect(Collectors.joining(" "));
    }

    public static String values(ChartData data, List<Metric> metrics) {
        Wording words = data.words();
        Function<Group, String> point = group -> words.value(group.sample().mean(), group.metric()) + " ("
                + Terms.join(", ", data.names().variant(group.variant()), data.panelTitle(group.cell())) + ")";
        return metrics.stream()
                .map(metric -> words.say(
                        "alt.means",
                        words.heading(metric),
                        listOrRange(
                                words,
                                data.groups(metric),
                                group -> group.sample().mean(),
                                point)))
                .collect(Collectors.joining(" "));
    }

    private static <T> String listOrRange(
            Wording words, List<T> items, ToDoubleFunction<T> value, Function<T, String> point) {
        if (items.size() <= MOST_LISTED) {
            return items.stream().map(point).collect(Collectors.joining(", "));
        }
        Comparator<T> order = Comparator.comparingDouble(value);
        return words.say(
                "alt.range",
                words.number(items.size()),
                point.apply(Collections.min(items, order)),
                point.apply(Collections.max(items, order)));
    }
}

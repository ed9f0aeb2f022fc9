package pgverdict.reports.internal.captions;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import pgverdict.analysis.internal.wording.RatioStyle;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Interval;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.Verdict;
import pgverdict.analysis.wording.Figures;
import pgverdict.reports.Terms;
import pgverdict.reports.internal.data.ChartData;
import pgverdict.reports.internal.words.Wording;

/** The line below a title: the verdicts in brief, and what the figure is of. */
public final class Subtitles {
    private final ChartData data;
    private final Wording words;
    private final Titles titles;

    public Subtitles(ChartData data) {
        this.data = data;
        words = data.words();
        titles = new Titles(data);
    }

    /** The first metric's verdicts, the other metrics in brief, the filter, and what all the cells share. */
    public String of(List<Metric> metrics) {
        List<String> parts = new ArrayList<>();
        metrics.stream().limit(1).forEach(first -> {
            String verdicts = verdicts(data.comparisons(first));
            parts.add(
                    titles.crashes(first).isPresent() && !verdicts.isEmpty()
                            ? words.say("sub.elsewhere", verdicts)
                            : verdicts);
        });
        metrics.stream().skip(1).limit(3).map(this::brief).forEach(parts::add);
        parts.addAll(List.of(filter(), shared()));
        return Terms.join(" · ", parts.toArray(String[]::new));
    }

    /** "patched against master", or nothing. */
    public String sides() {
        Result result = data.result();
        List<String> candidates =
                result.candidates().stream().filter(data::shows).toList();
        String who = candidates.size() > 3
                ? words.say("sides.many", words.number(candidates.size()))
                : data.names().kept(result.by(), candidates);
        return candidates.isEmpty() ? "" : words.say("sides", who, data.names().baseline());
    }

    /** "Only scale 50 and 300", or nothing. */
    public String filter() {
        String kept = data.kept().entrySet().stream()
                .map(one -> data.names().kept(one.getKey(), one.getValue()))
                .collect(Collectors.joining("; "));
        return kept.isEmpty() ? "" : words.say("only", kept);
    }

    /** The labels that no axis, panel or filter names, because every shown cell has them. */
    private String shared() {
        Set<String> filtered = data.kept().keySet();
        return data.result().groups().stream()
                .map(Group::cell)
                .filter(data::shows)
                .findFirst()
                .map(any -> data.names()
                        .cell(
                                any,
                                any.labels().keySet().stream()
                                        .filter(label ->
                                                !data.cellLabels().contains(label) && !filtered.contains(label))
                                        .toList()))
                .orElse("");
    }

    private String brief(Metric metric) {
        List<Comparison> all = data.comparisons(metric);
        if (all.isEmpty()) {
            return "";
        }
        boolean doubted = all.stream().anyMatch(Comparison::suspicious);
        DoubleSummaryStatistics ratios = all.stream().mapToDouble(Titles::ratio).summaryStatistics();
        String change = titles.agreedMean(metric, all)
                .filter(mean -> all.size() > 1 && !doubted)
                .map(mean -> words.say("title.average", words.ratio(mean.ratio())))
                .orElse(words.range(ratios.getMin(), ratios.getMax()));
        return words.say("heading.ratio", words.heading(metric)) + " " + change
                + (doubted ? " (" + words.say("suspicious") + ")" : "");
    }

    private String verdicts(List<Comparison> all) {
        if (all.size() == 1) {
            double ratio = Titles.ratio(all.get(0));
            Interval interval = all.get(0).interval();
            Double p = all.get(0).pAdjusted();
            return Terms.join(
                    ", ",
                    words.say("sub.ratio", words.ratio(ratio)),
                    interval == null
                            ? ""
                            : words.say("sub.interval", data.level(), words.interval(RatioStyle.of(ratio), interval)),
                    p == null ? "" : "p = " + words.figure(Figures.p(p)));
        }
        Map<Verdict, Long> counts =
                all.stream().collect(Collectors.groupingBy(Comparison::verdict, TreeMap::new, Collectors.counting()));
        String tally = counts.entrySet().stream()
                .map(count -> (counts.size() == 1
                                ? words.say("sub.all")
                                : words.number(count.getValue().doubleValue())) + " " + words.verdict(count.getKey()))
                .collect(Collectors.joining(", "));
        return all.isEmpty()
                ? ""
                : words.say(
                        "sub.verdicts",
                        words.number(all.size()),
                        words.metric(all.get(0).metric()),
                        tally);
    }
}

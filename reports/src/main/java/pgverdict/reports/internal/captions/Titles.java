package pgverdict.reports.internal.captions;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import pgverdict.analysis.internal.wording.Naming;
import pgverdict.analysis.internal.wording.RatioStyle;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Gap;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Overall;
import pgverdict.analysis.result.Ranking;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.Verdict;
import pgverdict.analysis.wording.Figures;
import pgverdict.analysis.wording.Phrases;
import pgverdict.reports.Printable;
import pgverdict.reports.Terms;
import pgverdict.reports.internal.data.ChartData;
import pgverdict.reports.internal.words.Wording;

/** Titles that state the finding in a line, and claim no more than the verdicts do. */
public final class Titles {
    private static final Pattern SMALL_WORD = Pattern.compile("(?i)[a-z]{1,3}|before|after|with|without|none|both");
    private static final double SMALL_RATIO = 0.1;

    private final ChartData data;
    private final Result result;
    private final Wording words;

    public Titles(ChartData data) {
        this.data = data;
        result = data.result();
        words = data.words();
    }

    /** A crash has no mark among the ratios, so the title tells of it. */
    public String finding(Metric metric) {
        return crashes(metric).orElseGet(() -> measured(metric));
    }

    public Optional<String> crashes(Metric metric) {
        List<Gap> crashed =
                data.gaps(List.of(metric)).stream().filter(Gap::crashed).toList();
        List<String> cells = crashed.stream()
                .map(gap -> data.names().cell(gap.cell(), result.cellLabels()))
                .distinct()
                .toList();
        String who = words.list(
                crashed.stream()
                        .map(gap -> data.names().variant(gap.candidate()))
                        .distinct()
                        .toList(),
                3);
        return cells.stream()
                .findFirst()
                .map(where -> cells.size() == 1 && !where.isEmpty()
                        ? words.say("title.crashed.at", where, who)
                        : words.count("title.crashed", cells.size(), who));
    }

    private String measured(Metric metric) {
        List<Comparison> all = data.comparisons(metric);
        if (all.isEmpty()) {
            return withoutComparisons(metric);
        }
        if (all.size() == 1) {
            return single(all.get(0));
        }
        Optional<String> steps = steps(metric, all);
        if (steps.isPresent()) {
            return steps.get();
        }
        List<Comparison> sound = all.stream().filter(one -> !one.suspicious()).toList();
        if (sound.size() == all.size()) {
            return several(metric, all, true);
        }
        String count = words.number(all.size());
        return sound.isEmpty()
                ? words.say(all.size() == 2 ? "title.doubted.both" : "title.doubted.all", count, words.metric(metric))
                : words.count("title.doubted", all.size() - sound.size(), count, several(metric, sound, false));
    }

    public static double ratio(Comparison comparison) {
        return Objects.requireNonNull(comparison.ratio());
    }

    /** "patched, scale 50"; the candidate is named only where there are several, or nothing else to say. */
    public String place(Comparison comparison) {
        String cell = data.panelTitle(comparison.cell());
        boolean named = result.candidates().size() > 1 || cell.isEmpty();
        return Terms.join(", ", named ? data.names().variant(comparison.candidate()) : "", cell);
    }

    /** Only for a chart of the whole series. Suspicious cells give no steps, and the small print names them. */
    private Optional<String> steps(Metric metric, List<Comparison> shown) {
        String label = result.by().equals(Labels.VARIANT) ? "" : data.names().label(result.by());
        return result.rankingOf(metric.name())
                .filter(ranking ->
                        shown.size() == result.comparisonsOf(metric.name()).size()
                                && result.candidates().size() > 2)
                .map(ranking -> ranking.steps().stream()
                        .filter(Ranking.Step::tested)
                        .map(step -> data.names().value(result.by(), step.variant()))
                        .toList())
                .filter(names -> !names.isEmpty())
                .map(names -> words.count(
                        "title.steps",
                        names.size(),
                        words.heading(metric),
                        Terms.join(" ", label, words.list(names, 4))));
    }

    private String single(Comparison one) {
        String difference = difference(ratio(one), one.metric());
        String seems = words.say("claim.shows", named(one.candidate()), difference);
        if (one.suspicious()) {
            return words.say(
                    one.verdict() == Verdict.INCONCLUSIVE ? "title.suspicious.inconclusive" : "title.suspicious",
                    seems);
        }
        return switch (one.verdict()) {
            case BETTER, WORSE, HIGHER, LOWER -> claim(one, difference);
            case EQUIVALENT -> equivalent(one);
            case INCONCLUSIVE -> words.say("title.inconclusive", seems);
            case UNTESTED -> words.say("title.untested", seems);
        };
    }

    private String several(Metric metric, List<Comparison> all, boolean whole) {
        Comparison first = all.get(0);
        UnaryOperator<String> start = whole ? Printable::capitalised : UnaryOperator.identity();
        boolean oneCandidate = all.stream().allMatch(one -> one.candidate().equals(first.candidate()));
        if (oneCandidate && all.stream().allMatch(one -> one.verdict() == Verdict.EQUIVALENT)) {
            return equivalent(first);
        }
        if (all.stream()
                .allMatch(one -> one.verdict() == Verdict.INCONCLUSIVE || one.verdict() == Verdict.EQUIVALENT)) {
            return start.apply(words.say("title.noise", words.metric(metric), baseline()));
        }
        Optional<Overall.Mean> mean = whole ? agreedMean(metric, all) : Optional.empty();
        if (mean.isPresent()) {
            return words.say("title.average", claim(first, difference(mean.get().ratio(), metric)));
        }
        return oneCandidate
                ? claim(first, span(metric, all))
                : start.apply(words.say("claim.many." + Phrases.verb(metric), span(metric, all)));
    }

    private String claim(Comparison one, String difference) {
        return words.say("claim." + Phrases.verb(one.metric()), named(one.candidate()), difference);
    }

    /** "from 3.6% lower to 4.6% higher TPS than master". */
    private String span(Metric metric, List<Comparison> all) {
        DoubleSummaryStatistics ratios = all.stream().mapToDouble(Titles::ratio).summaryStatistics();
        double low = ratios.getMin();
        double high = ratios.getMax();
        if (Phrases.change(low).equals(Phrases.change(high))) {
            return difference(high, metric);
        }
        if (high >= RatioStyle.LARGE || low < SMALL_RATIO) {
            return phrase(
                    high >= RatioStyle.LARGE ? "difference.times" : "difference.share",
                    words.range(low, high),
                    high,
                    metric);
        }
        if (low >= 1 || high <= 1) {
            double farther = low >= 1 ? high : low;
            return phrase(
                    "difference", words.say("range", size(low >= 1 ? low : high), size(farther)), farther, metric);
        }
        return phrase(
                "difference", words.say("difference.across", size(low), way(low, metric), size(high)), high, metric);
    }

    private String withoutComparisons(Metric metric) {
        List<Group> groups = data.groups(metric);
        if (groups.isEmpty()) {
            return words.heading(metric);
        }
        DoubleSummaryStatistics means =
                groups.stream().mapToDouble(group -> group.sample().mean()).summaryStatistics();
        String least = words.value(means.getMin(), metric);
        String title = groups.size() == 1
                ? words.count("title.value", groups.get(0).sample().n(), words.heading(metric), least)
                : words.say("title.ranges", words.heading(metric), least, words.value(means.getMax(), metric));
        return groups.stream().anyMatch(Group::suspicious) ? words.say("title.suspicious", title) : title;
    }

    /** A mean that hides a cell, or that could as well lie on the other side of 100%, is no finding. */
    Optional<Overall.Mean> agreedMean(Metric metric, List<Comparison> shown) {
        return result.overallOf(metric.name()).stream()
                .filter(overall -> overall.cellsAgree() && overall.comparisons() == shown.size())
                .filter(overall ->
                        shown.stream().allMatch(one -> one.candidate().equals(overall.candidate())))
                .findFirst()
                .map(Overall::all)
                .filter(mean -> !mean.spread().contains(1));
    }

    private String equivalent(Comparison one) {
        return words.say(
                "title.equivalent", named(one.candidate()), words.metric(one.metric()), baseline(), data.margin());
    }

    private String baseline() {
        return Naming.isSeries(result)
                ? data.names().baseline()
                : named(result.variants().get(0));
    }

    /** In quotes where the name would read as part of the sentence: a small word, or a phrase of the user's. */
    private String named(String variant) {
        String name = data.names().variant(variant);
        boolean phrase = name.contains(" ") && data.names().isUsers(variant);
        return phrase || SMALL_WORD.matcher(name).matches() ? words.say("quoted", name) : name;
    }

    private String difference(double ratio, Metric metric) {
        String key = ratio >= RatioStyle.LARGE
                ? "difference.times"
                : Math.abs(ratio - 1) < 1e-9 ? "difference.none" : "difference";
        return phrase(key, size(ratio), ratio, metric);
    }

    private String phrase(String key, String size, double ratio, Metric metric) {
        return words.say(key, size, way(ratio, metric), words.metric(metric), baseline());
    }

    private String way(double ratio, Metric metric) {
        return words.say("way." + Naming.way(ratio, metric));
    }

    private String size(double ratio) {
        boolean factor = ratio >= RatioStyle.LARGE || (ratio > 0 && ratio < RatioStyle.TINY);
        return words.figure(factor ? Figures.factor(Math.max(ratio, 1 / ratio)) : Figures.percent(Math.abs(ratio - 1)));
    }
}

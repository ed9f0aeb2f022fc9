package pgverdict.reports.internal.captions;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pgverdict.analysis.internal.Assumptions;
import pgverdict.analysis.internal.wording.FindingKind;
import pgverdict.analysis.model.Guess;
import pgverdict.analysis.model.Ids;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.result.Cell;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Gap;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.RunUse;
import pgverdict.analysis.result.Sample;
import pgverdict.analysis.result.Verdict;
import pgverdict.reports.Terms;
import pgverdict.reports.chart.FigureSpec;
import pgverdict.reports.internal.data.ChartData;
import pgverdict.reports.internal.words.Wording;

/**
 * What stands below a chart or a table, in three ranks. The disclosure is always there: single runs, what was left out
 * and what is doubted. Short fine print adds the runs and the intervals, and the whole adds how to read the marks.
 */
public final class SmallPrint {
    private static final int MOST_PLACES = 3;

    private final ChartData data;
    private final Result result;
    private final Wording words;
    private final List<String> disclosed = new ArrayList<>();
    private final List<String> basics = new ArrayList<>();
    private final List<String> details = new ArrayList<>();
    /** The places of each kind of suspicious finding. */
    private final Map<String, Set<String>> doubts = new LinkedHashMap<>();

    public SmallPrint(ChartData data) {
        this.data = data;
        result = data.result();
        words = data.words();
    }

    /** For the short fine print too. */
    public SmallPrint basic(boolean condition, String key, String... arguments) {
        return add(basics, condition, key, arguments);
    }

    public SmallPrint detail(boolean condition, String key, String... arguments) {
        return add(details, condition, key, arguments);
    }

    /** Discloses that so many of a thing, such as "runs", are not shown. */
    public SmallPrint leftOut(long count, String things, String key) {
        return add(disclosed, count > 0, key, words.count(things, count));
    }

    /** The runs behind these ratios, their doubts, and the ratios that are missing. */
    public SmallPrint ratios(List<Metric> metrics) {
        List<Comparison> all = data.comparisons(metrics);
        runs(all.stream().flatMap(one -> Stream.of(one.base(), one.other())).toList(), "print.n.side");
        singles(all.stream().filter(one -> one.verdict() == Verdict.UNTESTED).count(), all.size());
        long noRatio = result.comparisons().stream()
                .filter(one -> one.ratio() == null && metrics.contains(one.metric()) && data.shows(one.cell()))
                .count();
        return leftOut(noRatio, "comparisons", "out.ratio")
                .leftOut(
                        data.gaps(metrics).stream()
                                .filter(gap -> gap.reason() != Gap.Reason.NEGLIGIBLE)
                                .count(),
                        "comparisons",
                        "out.side")
                .doubtsOf(all);
    }

    public SmallPrint intervals(List<Comparison> all) {
        if (all.stream().anyMatch(one -> one.interval() != null)) {
            basics.add(words.count("print.intervals", all.size(), data.level(), words.tests(all)));
        }
        return this;
    }

    /** The runs behind these values, and the doubts about them and about their comparisons. */
    public SmallPrint values(List<Metric> metrics) {
        List<Group> groups = data.groups(metrics);
        runs(groups.stream().map(Group::sample).toList(), groups.size() > 1 ? "print.n.each" : "print.n.all");
        singles(groups.stream().filter(group -> group.sample().n() == 1).count(), groups.size());
        doubtsOf(data.comparisons(metrics));
        Set<String> ofComparisons = Set.copyOf(doubts.keySet());
        groups.forEach(group -> group.findings().stream()
                .filter(finding -> finding.suspicious() && !ofComparisons.contains(finding.id()))
                .forEach(finding -> doubt(data.panelTitle(group.cell()), finding)));
        return this;
    }

    /** Discloses that so many of all values are untested. */
    public SmallPrint singles(long single, long all) {
        return add(
                disclosed,
                single > 0,
                single == all ? "told.single" : "told.single.some",
                words.number((double) single),
                words.number((double) all));
    }

    public SmallPrint doubtsOf(List<Comparison> all) {
        for (Comparison one : all) {
            String candidate = result.candidates().size() > 1 ? data.names().variant(one.candidate()) : "";
            one.findings().stream()
                    .filter(Finding::suspicious)
                    .forEach(finding -> doubt(Terms.join(", ", candidate, data.panelTitle(one.cell())), finding));
        }
        return this;
    }

    public void doubt(String where, Finding finding) {
        doubts.computeIfAbsent(finding.id(), id -> new LinkedHashSet<>()).add(where);
    }

    /** The disclosure, and below it as much fine print as the figure asks for. Either may be empty. */
    public List<String> lines(List<Metric> shown) {
        FigureSpec.FinePrint wanted = Objects.requireNonNullElse(data.spec().finePrint(), FigureSpec.FinePrint.ON);
        List<String> fine = switch (wanted) {
            case ON ->
                Stream.of(basics, details, assumptions(shown))
                        .flatMap(List::stream)
                        .toList();
            case SHORT -> basics;
            case OFF -> List.of();
        };
        return List.of(disclosure(wanted == FigureSpec.FinePrint.ON), String.join(" ", fine));
    }

    public String disclosure(boolean withReasons) {
        List<String> all = new ArrayList<>();
        doubts.forEach((id, places) -> {
            String where =
                    places.size() > MOST_PLACES ? words.count("comparisons", places.size()) : String.join("; ", places);
            all.add(words.say("told.suspicious", where.isEmpty() ? "" : " (" + where + ")", words.finding(id)));
        });
        result.doubts().guesses().stream().map(this::guess).distinct().forEach(all::add);
        if (!result.doubts().unread().isEmpty()) {
            all.add(words.count("told.unread", result.doubts().unread().size()));
        }
        all.addAll(disclosed);
        Assumptions.confinement(result.groups().stream()
                        .filter(group -> data.shows(group.cell()))
                        .flatMap(group -> group.runs().stream()))
                .ifPresent(how -> all.add(words.say("told." + Ids.of(how))));
        String uncompared = uncompared(withReasons);
        add(all, !uncompared.isEmpty(), "told.uncompared", uncompared);
        add(
                all,
                result.choices().trimSeconds() > 0,
                "told.trim",
                words.number(result.choices().trimSeconds()));
        return String.join(" ", all);
    }

    private String guess(Guess guess) {
        if (guess.what() == Guess.What.VARIANT) {
            return words.say("told.guess.variant", guess.chosen());
        }
        Metric metric = Metrics.named(guess.chosen());
        return words.say(
                metric.direction() == Metric.Direction.UNKNOWN ? "told.guess.direction" : "told.guess.metric",
                words.metric(metric));
    }

    /** "2 runs excluded (a backup ran); 1 run that aborted". Only an exclusion's reason is the user's own text. */
    private String uncompared(boolean withReasons) {
        Map<RunUse.Use, List<RunUse>> byUse = result.runs().stream()
                .filter(use -> use.use() != RunUse.Use.COMPARED && use.use() != RunUse.Use.FILTERED)
                .filter(use -> data.shows(new Cell(use.run().labels())))
                .collect(Collectors.groupingBy(RunUse::use, TreeMap::new, Collectors.toList()));
        return byUse.entrySet().stream()
                .map(kind -> {
                    List<String> reasons = kind.getValue().stream()
                            .map(RunUse::reason)
                            .filter(reason -> withReasons && kind.getKey() == RunUse.Use.EXCLUDED && !reason.isBlank())
                            .distinct()
                            .toList();
                    return words.say(
                                    "told.use." + kind.getKey().id(),
                                    words.count("runs", kind.getValue().size()))
                            + (reasons.isEmpty() ? "" : " (" + words.list(reasons, MOST_PLACES) + ")");
                })
                .collect(Collectors.joining("; "));
    }

    private List<String> assumptions(List<Metric> shown) {
        List<String> all = new ArrayList<>();
        add(all, data.comparisons(shown).stream().anyMatch(Assumptions::sidesTookTurns), "print.turns");
        add(all, data.groups(shown).stream().anyMatch(Assumptions::runsAreEquallyLong), "print.lengths");
        long negligible = data.gaps(shown).stream()
                .filter(gap -> gap.reason() == Gap.Reason.NEGLIGIBLE)
                .map(Gap::cell)
                .distinct()
                .count();
        add(all, negligible > 0, "print.negligible", words.count("cells", negligible));
        if (!result.choices().acknowledged().isEmpty()) {
            FindingKind.of(result).stream()
                    .flatMap(kind -> Stream.ofNullable(kind.acknowledged())
                            .map(reason -> words.say(
                                    "print.acknowledged",
                                    words.finding(kind.id()),
                                    reason.replaceFirst("(?<![.!?])$", "."))))
                    .distinct()
                    .forEach(all::add);
        }
        // A shared start that is a path stays out of the picture.
        String start = data.names().sharedStart();
        add(all, !start.isEmpty() && !start.contains("/"), "print.start", start);
        return all;
    }

    private void runs(List<Sample> samples, String key) {
        IntSummaryStatistics n = samples.stream().mapToInt(Sample::n).summaryStatistics();
        String most = words.count("runs", n.getMax());
        basic(
                n.getMax() > 1,
                key,
                n.getMin() == n.getMax() ? most : words.say("range", words.number(n.getMin()), most));
    }

    private SmallPrint add(List<String> rank, boolean condition, String key, String... arguments) {
        if (condition) {
            rank.add(words.say(key, arguments));
        }
        return this;
    }
}

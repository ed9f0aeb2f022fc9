package pgverdict.analysis.wording;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Interval;
import pgverdict.analysis.result.Overall;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.Sample;
import pgverdict.analysis.result.Verdict;

/** The answer over all cells. It leads with doubt where there is any, and with a mean only where the cells agree. */
final class Headlines {
    private static final int MOST_CANDIDATES_IN_FULL = 2;

    private Headlines() {}

    static String nothingCompared(Result result) {
        return result.runs().isEmpty()
                ? "There are no runs to compare."
                : "Nothing can be compared. " + String.join(" ", result.notes());
    }

    static String of(Result result, Metric metric) {
        List<Overall> overall = result.overallOf(metric.name());
        List<Group> groups = result.groupsOf(metric.name());
        if (groups.isEmpty()) {
            return "No compared run has " + metric.title() + ".";
        }
        if (overall.isEmpty()) {
            return result.candidates().isEmpty() ? singleVariant(result, groups) : noCommonCell(result, groups);
        }
        String answer = overall.size() > MOST_CANDIDATES_IN_FULL
                ? manyCandidates(result, metric, overall)
                : overall.stream().map(one -> of(result, one)).collect(Collectors.joining(" "));
        return answer + misstated(groups);
    }

    static String of(Result result, Overall overall) {
        int cells = overall.comparisons();
        if (cells == 1) {
            String cell = result.describe(overall.best().cell());
            return Sentences.verdict(result, overall.best())
                    + (cell.isEmpty() ? "" : " The only cell compared is " + cell + ".");
        }
        Overall.Mean all = overall.all();
        String baseline = overall.best().baseline();
        String counts =
                counts(overall.verdicts(), result.comparisonsOf(overall.metric().name()));
        String extremes =
                extremes(overall.metric(), place(result, overall.best(), ""), place(result, overall.worst(), ""));
        String doubt = doubt(overall.suspiciousCells(), cells, "cell");
        String without = overall.withoutSuspicious() == null
                ? ""
                : " Without the suspicious " + (overall.suspiciousCells() == 1 ? "cell" : "cells") + " the mean is "
                        + Phrases.change(overall.withoutSuspicious().ratio()) + ".";
        if (overall.cellsAgree() && all != null) {
            String spread = all.isRange()
                    ? "from " + Phrases.change(all.low()) + " to " + Phrases.change(all.high())
                    : Phrases.interval(new Interval(all.low(), all.high()), result.choices());
            return doubt + overall.candidate() + " has " + Phrases.difference(all.ratio(), overall.metric()) + " "
                    + baseline + " on average over " + cells + " cells (" + spread + ")." + without + " " + counts + " "
                    + extremes;
        }
        String lead = commonWay(result, overall)
                .map(way -> overall.candidate() + " has " + way + " "
                        + overall.metric().title() + " than " + baseline + " in " + every(cells)
                        + " cells, by different amounts. ")
                .orElse("The " + overall.metric().title() + " of " + overall.candidate() + " against " + baseline
                        + " depends on the cell. ");
        return doubt + lead + counts + " " + extremes + without;
    }

    private static String every(long count) {
        return count == 2 ? "both" : "all " + count;
    }

    /** "higher" or "lower", when every cell moved that way by more than the margin and no test or finding says otherwise. */
    private static Optional<String> commonWay(Result result, Overall overall) {
        Overall.Mean all = overall.all();
        Double best = overall.best().ratio();
        Double worst = overall.worst().ratio();
        if (all == null
                || all.cells() < overall.comparisons()
                || best == null
                || worst == null
                || overall.suspiciousCells() > 0
                || overall.verdicts().containsKey(Verdict.INCONCLUSIVE)) {
            return Optional.empty();
        }
        double margin = result.choices().marginPercent() / 100;
        if (Math.min(best, worst) > 1 + margin) {
            return Optional.of("higher");
        }
        return Math.max(best, worst) < 1 - margin ? Optional.of("lower") : Optional.empty();
    }

    /** A reader who has seen the source's figure needs to hear that this one differs. */
    private static String misstated(List<Group> groups) {
        long slips = groups.stream()
                .flatMap(group -> group.findings().stream())
                .filter(finding -> finding.id().equals("stated-ratio"))
                .distinct()
                .count();
        return slips == 0
                ? ""
                : " The source states " + Figures.count(slips, "ratio") + " that its own figures do not bear out.";
    }

    private static String manyCandidates(Result result, Metric metric, List<Overall> overall) {
        Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
        overall.forEach(
                one -> one.verdicts().forEach((verdict, count) -> verdicts.merge(verdict, count, Integer::sum)));
        List<Comparison> all = result.comparisonsOf(metric.name());
        double sign = metric.direction() == Metric.Direction.LOWER_IS_BETTER ? -1 : 1;
        Comparator<Comparison> improving =
                Comparator.comparingDouble(comparison -> sign * Objects.requireNonNullElse(comparison.ratio(), 1.0));
        Comparison best = Collections.max(all, improving);
        Comparison worst = Collections.min(all, improving);
        return doubt(overall.stream().mapToInt(Overall::suspiciousCells).sum(), all.size(), "comparison")
                + "The " + metric.title() + " of " + overall.size() + " candidates against " + best.baseline() + ": "
                + tally(verdicts) + ". "
                + extremes(metric, place(result, best, best.candidate()), place(result, worst, worst.candidate()));
    }

    private static String singleVariant(Result result, List<Group> groups) {
        Group group = groups.get(0);
        Sample sample = group.sample();
        Metric metric = group.metric();
        String spread = sample.sd() == null
                ? ""
                : ", standard deviation " + Figures.value(sample.sd(), metric)
                        + (sample.noise() == null ? "" : " (" + Figures.percent(sample.noise()) + ")");
        int runs = groups.stream().mapToInt(one -> one.sample().n()).sum();
        String seen = groups.size() > 1
                ? " in " + groups.size() + " cells"
                : (runs == 1 ? ": " : ": mean ") + metric.title().replaceFirst("^mean ", "") + " "
                        + Figures.value(sample.mean(), metric) + spread;
        String doubt = groups.stream()
                .flatMap(one -> one.findings().stream())
                .filter(Finding::suspicious)
                .findFirst()
                .map(finding -> "Suspicious: " + finding.message() + " ")
                .orElse("");
        String named = result.labelValues().containsKey(result.by()) ? " of " + group.variant() : "";
        String otherLabel =
                result.cellLabels().isEmpty() ? "" : ", or compare by " + String.join(" or ", result.cellLabels());
        return doubt + Figures.count(runs, "run") + named + seen + ". With only one " + result.by()
                + " there is nothing to compare: open a second file or folder beside this one, or a folder with a subfolder for each variant"
                + otherLabel + ".";
    }

    private static String noCommonCell(Result result, List<Group> groups) {
        List<String> measured = groups.stream().map(Group::variant).distinct().toList();
        List<String> absent = result.variants().stream()
                .filter(variant -> !measured.contains(variant))
                .toList();
        String title = groups.get(0).metric().title();
        if (!absent.isEmpty()) {
            return "Nothing can be compared: there is no usable run with " + title + " for "
                    + String.join(" or ", absent) + ".";
        }
        if (result.cellLabels().isEmpty()) {
            return title + " is negligible on both sides.";
        }
        return "Nothing can be compared: " + result.variants().get(0) + " shares no set-up with "
                + String.join(" or ", result.candidates()) + ". Their runs differ in "
                + String.join(" or ", result.cellLabels()) + "; run both alike.";
    }

    private static String doubt(int suspicious, int of, String noun) {
        return suspicious == 0
                ? ""
                : suspicious + " of " + Figures.count(of, noun) + (suspicious == 1 ? " is" : " are") + " suspicious. ";
    }

    private static String counts(Map<Verdict, Integer> verdicts, List<Comparison> comparisons) {
        Integer untested = verdicts.get(Verdict.UNTESTED);
        if (verdicts.size() == 1 && untested != null) {
            boolean singles = comparisons.stream()
                    .allMatch(one -> one.base().n() == 1
                            && one.other().n() == 1
                            && one.base().sd() == null);
            String cells = every(untested) + " cells are untested.";
            return singles
                    ? "With one run a side, " + cells
                    : Character.toUpperCase(cells.charAt(0)) + cells.substring(1);
        }
        return "Cells: " + tally(verdicts) + ".";
    }

    private static String tally(Map<Verdict, Integer> verdicts) {
        return verdicts.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey().id())
                .collect(Collectors.joining(", "));
    }

    private static String extremes(Metric metric, String best, String worst) {
        return metric.direction() == Metric.Direction.UNKNOWN
                ? "Highest: " + best + "; lowest: " + worst + "."
                : "Best: " + best + "; worst: " + worst + ".";
    }

    private static String place(Result result, Comparison comparison, String candidate) {
        Double ratio = comparison.ratio();
        String name = Stream.of(candidate, result.describe(comparison.cell()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return name + " (" + (ratio == null ? "no ratio" : Phrases.change(ratio))
                + (comparison.suspicious() ? ", suspicious)" : ")");
    }
}

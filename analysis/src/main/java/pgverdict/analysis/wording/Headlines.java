package pgverdict.analysis.wording;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pgverdict.analysis.internal.CalendarSeries;
import pgverdict.analysis.internal.DecidingMetrics;
import pgverdict.analysis.internal.wording.Naming;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Gap;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Overall;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.Sample;

/** The answer over all cells. It leads with doubt where there is any, and with a mean only where the cells agree. */
final class Headlines {
    private static final int MOST_NAMED = 3;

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
        if (result.candidates().isEmpty()) {
            return groups.stream().allMatch(CalendarSeries::isOne)
                    ? overTime(result, groups)
                    : singleVariant(result, groups);
        }
        List<Gap> gaps = gaps(result, metric);
        if (overall.isEmpty()) {
            return join(crashes(result, gaps), noCommonCell(result, groups));
        }
        String answer = overall.size() == 1
                ? new CandidateHeadline(result, overall.get(0)).text()
                : new ManyHeadline(result, metric).text();
        boolean changed = result.comparisonsOf(metric.name()).stream()
                .anyMatch(one -> one.verdict().isChange());
        String also = alsoDeciding(result, metric);
        return join(
                crashes(result, gaps),
                changed ? join(answer, also) : join(also, answer),
                strangers(result, overall, gaps),
                misstated(groups));
    }

    static List<Gap> gaps(Result result, Metric metric) {
        return result.gaps().stream()
                .filter(gap -> gap.metric().name().equals(metric.name()))
                .toList();
    }

    /** The sentences that are not empty. */
    static String join(String... sentences) {
        return Stream.of(sentences).filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
    }

    static String crashes(Result result, List<Gap> gaps) {
        return Naming.crashes(result, gaps)
                .map(clause -> clause + ", which counts as worse.")
                .orElse("");
    }

    /** The other metrics that the gate would judge, where they tell of a change that the leading one may not. */
    private static String alsoDeciding(Result result, Metric shown) {
        if (result.metrics().indexOf(shown) != 0) {
            return "";
        }
        DecidingMetrics deciding = new DecidingMetrics(result);
        StringJoiner sentences = new StringJoiner(" ");
        for (Metric metric : result.metrics().subList(1, result.metrics().size())) {
            List<Comparison> own = result.comparisonsOf(metric.name()).stream()
                    .filter(deciding::decide)
                    .toList();
            boolean fixedRate = metric.kind() == Metric.Kind.LATENCY || shown.kind() == Metric.Kind.LATENCY;
            if (fixedRate && own.stream().anyMatch(one -> one.verdict().isChange())) {
                sentences.add(atFixedRate(result, own));
            }
        }
        return sentences.toString();
    }

    private static String atFixedRate(Result result, List<Comparison> ofOneMetric) {
        Comparison first = ofOneMetric.get(0);
        String subject = "At a fixed rate, the " + first.metric().title();
        return ofOneMetric.size() == 1
                ? subject + " of " + Naming.variant(result, first.candidate()) + " is "
                        + first.verdict().id() + " (" + Phrases.numbers(result, first) + ")."
                : subject + " is " + Naming.changes(ofOneMetric, ofOneMetric.size(), "comparison") + ".";
    }

    /** The candidates that are in no comparison. */
    private static String strangers(Result result, List<Overall> overall, List<Gap> gaps) {
        Set<String> told = new HashSet<>();
        overall.forEach(one -> told.add(one.candidate()));
        gaps.stream()
                .filter(gap -> gap.crashed() || gap.reason() == Gap.Reason.NEGLIGIBLE)
                .forEach(gap -> told.add(gap.candidate()));
        List<String> names = result.candidates().stream()
                .filter(name -> !told.contains(name))
                .map(name -> Naming.variant(result, name))
                .toList();
        return names.isEmpty()
                ? ""
                : Naming.list(names, MOST_NAMED) + (names.size() == 1 ? " shares" : " share") + " no cell with "
                        + Naming.baseline(result) + ", and " + (names.size() == 1 ? "is" : "are") + " not compared.";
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
                : "The source states " + Figures.count(slips, "ratio") + " that its own figures do not bear out.";
    }

    private static String overTime(Result result, List<Group> groups) {
        Metric metric = groups.get(0).metric();
        StringJoiner text = new StringJoiner(" ");
        for (Group group : groups.subList(0, Math.min(MOST_NAMED, groups.size()))) {
            List<CalendarSeries.Reading> readings = CalendarSeries.readings(group.runs(), metric);
            List<CalendarSeries.Level> levels = CalendarSeries.levels(
                    readings, CalendarSeries.step(readings).stream().toList());
            String cell = result.describe(group.cell());
            String first = Figures.value(
                    levels.get(0).mean(), metric, levels.get(levels.size() - 1).mean());
            text.add("Over " + Figures.count(readings.size(), "reading") + (cell.isEmpty() ? "" : " of " + cell) + ", "
                    + metric.title()
                    + (levels.size() == 1
                            ? " averages " + first + ", with no single step."
                            : " steps from " + first + " to "
                                    + Figures.value(
                                            levels.get(1).mean(),
                                            metric,
                                            levels.get(0).mean()) + " at "
                                    + CalendarSeries.text(levels.get(1).from()) + "."));
        }
        return join(
                text.toString(),
                groups.size() > MOST_NAMED ? "There are " + groups.size() + " series in all." : "",
                "Readings over time are not repeats, so there is no verdict.");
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

    /** "1 of 3 cells is suspicious (32 clients).", or nothing. */
    static String doubt(Result result, List<Comparison> all, int rows, String noun) {
        List<Comparison> doubted = all.stream().filter(Comparison::suspicious).toList();
        if (doubted.isEmpty()) {
            return "";
        }
        Comparison first = doubted.get(0);
        boolean oneCell = doubted.stream().allMatch(one -> one.cell().equals(first.cell()));
        String where = doubted.size() == 1
                ? Naming.place(result, first.cell(), first.candidate())
                : oneCell ? result.describe(first.cell()) : "";
        String share = doubted.size() < rows
                ? doubted.size() + " of " + Figures.count(rows, noun)
                : rows == 2 ? "Both " + noun + "s" : "All " + Figures.count(rows, noun);
        return share + (doubted.size() == 1 ? " is" : " are") + " suspicious"
                + (where.isEmpty() ? "." : " (" + where + ").");
    }
}

package pgverdict.reports.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Interval;
import pgverdict.analysis.result.Overall;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.Verdict;
import pgverdict.analysis.wording.Figures;
import pgverdict.analysis.wording.Sentences;
import pgverdict.reports.Terms;

/** The answer, the tables that back it, and the reasons for doubt. */
final class ComparisonDocument {
    private static final int MOST_GAPS = 4;

    private final Result result;
    private final Page page;
    private final Footnotes footnotes;

    ComparisonDocument(Result result, Page page, Footnotes footnotes) {
        this.result = result;
        this.page = page;
        this.footnotes = footnotes;
    }

    static void write(Result result, Page page) {
        ComparisonDocument document = new ComparisonDocument(result, page, new Footnotes(result, true));
        document.answer();
        document.tables();
        document.findings();
        document.notes();
        document.key();
    }

    void answer() {
        page.lead(Sentences.headline(result));
        String shared = Terms.sharedLabels(result);
        String context = Terms.join(
                " ",
                result.candidates().isEmpty() ? "" : Sentences.baseline(result),
                shared.isEmpty() ? "" : "All compared runs: " + shared + ".");
        if (!context.isEmpty()) {
            page.paragraph(context);
        }
    }

    void tables() {
        for (Metric metric : result.metrics()) {
            List<Comparison> comparisons = result.comparisonsOf(metric.name());
            List<Group> groups = result.groupsOf(metric.name());
            List<String> gaps = result.gaps().stream()
                    .filter(gap -> gap.metric().name().equals(metric.name()))
                    .map(gap -> Sentences.gap(result, gap))
                    .distinct()
                    .toList();
            if (!comparisons.isEmpty() || !gaps.isEmpty() || (!groups.isEmpty() && !metric.ratioOnly())) {
                page.caption(
                        Terms.join(", ", Terms.title(metric) + " (" + metric.name() + ")", Terms.direction(metric)));
            }
            if (!comparisons.isEmpty()) {
                new ComparisonTables(result, comparisons, footnotes).tables().forEach(page::table);
            } else if (!groups.isEmpty() && !metric.ratioOnly()) {
                page.table(GroupTable.of(result, groups, footnotes));
            }
            List<String> remarks = new ArrayList<>();
            result.overallOf(metric.name()).forEach(overall -> overall(overall).ifPresent(remarks::add));
            remarks.addAll(gaps.subList(0, Math.min(MOST_GAPS, gaps.size())));
            if (gaps.size() > MOST_GAPS) {
                remarks.add("And " + Figures.count(gaps.size() - MOST_GAPS, "more comparison") + " could not be made.");
            }
            if (!remarks.isEmpty()) {
                page.bullets(remarks);
            }
        }
    }

    void findings() {
        if (!footnotes.all().isEmpty()) {
            page.footnotes(footnotes.all());
        }
    }

    void notes() {
        if (!result.notes().isEmpty()) {
            page.bullets(result.notes());
        }
    }

    void key() {
        List<Comparison> all = result.comparisons();
        if (all.isEmpty()) {
            return;
        }
        List<String> key = new ArrayList<>(List.of("Ratio is the candidate's mean over the baseline's."));
        if (all.stream().anyMatch(one -> one.base().sd() != null || one.other().sd() != null)) {
            key.add("± is the standard deviation, and n the runs a side.");
        }
        if (all.stream().anyMatch(one -> one.evidence() != null)) {
            key.add("p is from " + Terms.tests(all) + adjustment() + ".");
        }
        if (all.stream().anyMatch(one -> one.verdict() == Verdict.EQUIVALENT)) {
            key.add("Equivalent means within " + Terms.margin(result) + ".");
        }
        if (all.stream().anyMatch(one -> one.runsNeeded() != null)) {
            key.add("\"Needs\" is the runs a side that would settle it.");
        }
        page.smallPrint(String.join(" ", key));
    }

    private String adjustment() {
        boolean several = result.metrics().stream()
                .anyMatch(metric -> result.comparisonsOf(metric.name()).stream()
                                .filter(one -> one.evidence() != null)
                                .count()
                        > 1);
        return !several
                ? ""
                : switch (result.choices().adjustment()) {
                    case HOLM -> ", adjusted over each metric's rows by Holm's method";
                    case BH -> ", adjusted over each metric's rows by Benjamini and Hochberg's method";
                    case NONE -> ", not adjusted for the number of rows";
                };
    }

    private Optional<String> overall(Overall overall) {
        Overall.Mean all = overall.all();
        if (all == null || all.cells() < 2) {
            return Optional.empty();
        }
        Overall.Mean sound = overall.withoutSuspicious();
        String whose = result.candidates().size() > 1 ? " for " + Terms.variant(result, overall.candidate()) : "";
        return Optional.of("Geometric mean of " + all.cells() + " cells" + whose + ": " + mean(all)
                + (sound == null ? "" : "; without the suspicious: " + mean(sound))
                + (overall.cellsAgree() ? "." : ". The cells differ too much for one figure."));
    }

    private String mean(Overall.Mean mean) {
        String ends = Terms.interval(new Interval(mean.low(), mean.high()));
        String spread = mean.isRange() ? "range " + ends : Terms.level(result) + " CI " + ends;
        boolean spreads = !Figures.ratio(mean.low()).equals(Figures.ratio(mean.high()));
        return Figures.ratio(mean.ratio()) + (spreads ? " (" + spread + ")" : "");
    }
}

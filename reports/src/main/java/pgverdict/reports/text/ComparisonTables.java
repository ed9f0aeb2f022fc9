package pgverdict.reports.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.internal.RunsNeeded;
import pgverdict.analysis.internal.wording.Naming;
import pgverdict.analysis.internal.wording.RatioStyle;
import pgverdict.analysis.result.Cell;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Evidence;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.Sample;
import pgverdict.analysis.wording.Figures;
import pgverdict.reports.Terms;
import pgverdict.reports.internal.table.Table;
import pgverdict.reports.internal.table.Table.Column;
import pgverdict.reports.internal.table.Table.Entry;
import pgverdict.reports.internal.table.Table.Spec;
import pgverdict.reports.internal.words.MeanFormat;
import pgverdict.styles.Tone;

/** Comparisons: the two sides in columns, or with several candidates a row for each variant. */
final class ComparisonTables {
    private static final Column RATIO = Column.figure("ratio");

    private final Result result;
    private final Footnotes footnotes;
    private final List<Comparison> comparisons;
    private final Map<String, MeanFormat> means = new HashMap<>();
    private final Map<String, RatioStyle> styles = new HashMap<>();

    /** A row of the long form. The baseline's own borrows its cell's first comparison. */
    private record Line(Comparison comparison, boolean baseline) {
        Sample sample() {
            return baseline ? comparison.base() : comparison.other();
        }

        String variant() {
            return baseline ? comparison.baseline() : comparison.candidate();
        }
    }

    ComparisonTables(Result result, List<Comparison> comparisons, Footnotes footnotes) {
        this.result = result;
        this.footnotes = footnotes;
        this.comparisons = comparisons;
        comparisons.stream()
                .collect(Collectors.groupingBy(one -> one.metric().name()))
                .forEach((metric, own) -> {
                    means.put(metric, MeanFormat.forRatios(own));
                    styles.put(metric, RatioStyle.of(own));
                });
    }

    /** Whether there is one cell of two variants, with several metrics. */
    static boolean suitsOneTable(Result result) {
        return result.candidates().size() == 1
                && result.cellLabels().isEmpty()
                && result.comparisons().size() > 1;
    }

    Table rowForEachMetric() {
        Table table = sideBySide(comparisons, new ArrayList<>(List.of(metric())));
        // On a narrow page the interval stays with the ratio and the verdict, and the means move.
        return new Table(
                table.columns().stream()
                        .map(column -> column.role() == Table.Role.FIGURE && !column.equals(RATIO)
                                ? new Column(column.title(), Table.Role.DETAIL, true)
                                : column.role() == Table.Role.DETAIL ? Column.extra(column.title()) : column)
                        .toList(),
                table.rows());
    }

    /** The verdicts alone, with the means if asked for: a row for each comparison. */
    Table brief(boolean withMeans, Function<Comparison, String> verdict) {
        List<Spec<Comparison>> specs =
                means.size() > 1 ? new ArrayList<>(List.of(metric())) : labels(result, Comparison::cell);
        Comparison first = comparisons.get(0);
        if (result.candidates().size() > 1) {
            specs.add(new Spec<>(Column.label(result.by(), result.variants()), one -> Entry.label(one.candidate())));
        }
        if (withMeans) {
            String base = Naming.isSeries(result) ? "before" : Terms.variant(result, first.baseline());
            String other = result.candidates().size() > 1 ? "candidate" : Terms.variant(result, first.candidate());
            specs.add(new Spec<>(
                    Column.figure(base), one -> Entry.of(mean(one, one.base()).text())));
            specs.add(new Spec<>(
                    Column.figure(other), one -> Entry.of(mean(one, one.other()).text())));
        }
        specs.add(new Spec<>(RATIO, this::ratio));
        specs.add(interval());
        specs.add(new Spec<>(Column.remark("verdict"), one -> Entry.of(verdict.apply(one))));
        return Table.of(comparisons, specs);
    }

    private static Spec<Comparison> metric() {
        return new Spec<>(new Column("metric", Table.Role.LABEL, false), one -> Entry.of(Terms.title(one.metric())));
    }

    List<Table> tables() {
        Collection<List<Comparison>> byCandidate = comparisons.stream()
                .collect(Collectors.groupingBy(Comparison::candidate, LinkedHashMap::new, Collectors.toList()))
                .values();
        // Paired tests may each use other runs of the baseline, and then one row cannot stand for it.
        boolean oneBaseline = comparisons.stream()
                .collect(Collectors.groupingBy(
                        Comparison::cell, Collectors.mapping(Comparison::base, Collectors.toSet())))
                .values()
                .stream()
                .allMatch(samples -> samples.size() == 1);
        return byCandidate.size() > 1 && (oneBaseline || Naming.isSeries(result))
                ? List.of(rowForEachVariant())
                : byCandidate.stream()
                        .map(rows -> sideBySide(rows, labels(result, Comparison::cell)))
                        .toList();
    }

    static <T> List<Spec<T>> labels(Result result, Function<T, Cell> cell) {
        List<Spec<T>> specs = new ArrayList<>();
        for (String label : result.cellLabels()) {
            specs.add(new Spec<>(
                    Column.label(label, result.labelValues().getOrDefault(label, List.of())),
                    row -> Entry.label(cell.apply(row).value(label))));
        }
        return specs;
    }

    private Table sideBySide(List<Comparison> rows, List<Spec<Comparison>> specs) {
        Comparison first = rows.get(0);
        specs.add(new Spec<>(Column.figure(Terms.variant(result, first.baseline())), one -> mean(one, one.base())));
        specs.add(new Spec<>(Column.figure(Terms.variant(result, first.candidate())), one -> mean(one, one.other())));
        if (hasRepeats()) {
            specs.add(new Spec<>(Column.figure("n"), ComparisonTables::counts));
        }
        specs.add(new Spec<>(RATIO, this::ratio));
        specs.addAll(tests());
        return Table.of(rows, specs);
    }

    private Table rowForEachVariant() {
        List<Line> lines = new ArrayList<>();
        Set<Cell> started = new HashSet<>();
        for (Comparison comparison : comparisons) {
            if (started.add(comparison.cell())) {
                lines.add(new Line(comparison, true));
            }
            lines.add(new Line(comparison, false));
        }
        List<Spec<Line>> specs = labels(result, line -> line.comparison().cell());
        specs.add(new Spec<>(Column.label(result.by(), result.variants()), line -> Entry.label(line.variant())));
        specs.add(new Spec<>(Column.MEAN, line -> mean(line.comparison(), line.sample())));
        if (hasRepeats()) {
            specs.add(new Spec<>(
                    Column.figure("n"),
                    line -> Entry.of(Integer.toString(line.sample().n()))));
        }
        specs.add(new Spec<>(RATIO, line -> line.baseline() ? Entry.muted("baseline") : ratio(line.comparison())));
        for (Spec<Comparison> test : tests()) {
            specs.add(new Spec<>(
                    test.column(),
                    line -> line.baseline() ? Entry.BLANK : test.entry().apply(line.comparison())));
        }
        return Table.of(lines, specs);
    }

    private List<Spec<Comparison>> tests() {
        return List.of(
                interval(),
                new Spec<>(new Column("p", Table.Role.DETAIL, true), one -> shown(one.pAdjusted(), Figures::p)),
                new Spec<>(Column.extra("Welch p"), ComparisonTables::welchBesidePairs),
                new Spec<>(
                        Column.extra("needs"),
                        one -> shown(
                                RunsNeeded.of(one, result.choices()).orElse(null),
                                needed -> "n=" + Figures.number(needed.runs()) + " for "
                                        + Figures.percent(needed.effect()))),
                new Spec<>(Column.remark("verdict"), this::verdict));
    }

    private Spec<Comparison> interval() {
        return new Spec<>(Column.test(Terms.level(result) + " CI"), one -> shown(one.interval(), style(one)::interval));
    }

    private RatioStyle style(Comparison comparison) {
        return styles.getOrDefault(comparison.metric().name(), RatioStyle.PERCENT);
    }

    private boolean hasRepeats() {
        return comparisons.stream()
                .anyMatch(one -> one.base().n() > 1 || one.other().n() > 1);
    }

    private Entry mean(Comparison comparison, Sample sample) {
        if (comparison.metric().ratioOnly()) {
            return Entry.BLANK;
        }
        Double noise = sample.noise();
        return new Entry(
                Objects.requireNonNull(means.get(comparison.metric().name())).print(sample.mean()),
                noise == null ? "" : "± " + Naming.noise(noise),
                Tone.TEXT);
    }

    private Entry verdict(Comparison comparison) {
        return new Entry(
                Naming.verdict(comparison),
                footnotes.marks(comparison.findings()),
                comparison.suspicious() ? Tone.FINDING_SUSPICIOUS : Terms.tone(comparison.verdict()));
    }

    private static Entry counts(Comparison comparison) {
        int base = comparison.base().n();
        int other = comparison.other().n();
        return Entry.of(base == other ? Integer.toString(base) : base + "/" + other);
    }

    private Entry ratio(Comparison comparison) {
        Double ratio = comparison.ratio();
        return ratio == null ? Entry.muted("-") : Entry.of(style(comparison).ratio(ratio));
    }

    private static Entry welchBesidePairs(Comparison comparison) {
        Evidence evidence = comparison.evidence();
        return evidence != null && comparison.decidedByPairs()
                ? shown(evidence.welch(), welch -> Figures.p(welch.p()))
                : Entry.BLANK;
    }

    private static <T> Entry shown(@Nullable T value, Function<T, String> print) {
        return value == null ? Entry.BLANK : Entry.of(print.apply(value));
    }
}

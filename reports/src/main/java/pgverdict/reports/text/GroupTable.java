package pgverdict.reports.text;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.wording.Figures;
import pgverdict.reports.internal.table.Table;
import pgverdict.reports.internal.table.Table.Column;
import pgverdict.reports.internal.table.Table.Entry;
import pgverdict.reports.internal.table.Table.Spec;
import pgverdict.reports.internal.words.MeanFormat;
import pgverdict.styles.Tone;

/** One metric's groups, for when there is nothing to compare them with. */
final class GroupTable {
    private GroupTable() {}

    static Table of(Result result, List<Group> groups, Footnotes footnotes) {
        List<Double> values = groups.stream()
                .flatMap(group -> Stream.concat(
                        Stream.of(group.sample().mean()),
                        Arrays.stream(group.values()).boxed()))
                .toList();
        MeanFormat format = MeanFormat.of(groups.get(0).metric(), values);
        List<Spec<Group>> specs = ComparisonTables.labels(result, Group::cell);
        specs.add(new Spec<>(Column.label(result.by(), result.variants()), group -> Entry.of(group.variant())));
        specs.add(new Spec<>(
                Column.figure("n"),
                group -> Entry.of(Integer.toString(group.sample().n()))));
        specs.add(new Spec<>(
                Column.MEAN, group -> Entry.of(format.print(group.sample().mean()))));
        specs.add(new Spec<>(Column.figure("sd"), GroupTable::spread));
        specs.add(new Spec<>(Column.test("min"), group -> extreme(group, format, DoubleSummaryStatistics::getMin)));
        specs.add(new Spec<>(Column.test("max"), group -> extreme(group, format, DoubleSummaryStatistics::getMax)));
        specs.add(new Spec<>(
                Column.remark("notes"),
                group -> new Entry(
                        group.suspicious() ? "suspicious" : "",
                        footnotes.marks(group.findings()),
                        Tone.FINDING_SUSPICIOUS)));
        return Table.of(groups, specs);
    }

    private static Entry spread(Group group) {
        Double sd = group.sample().sd();
        Double noise = group.sample().noise();
        return sd == null
                ? Entry.BLANK
                : new Entry(
                        Figures.value(sd, group.metric()),
                        noise == null ? "" : "(" + Figures.percent(noise) + ")",
                        Tone.TEXT);
    }

    private static Entry extreme(Group group, MeanFormat format, ToDoubleFunction<DoubleSummaryStatistics> end) {
        return group.runs().size() < 2
                ? Entry.BLANK
                : Entry.of(format.print(
                        end.applyAsDouble(Arrays.stream(group.values()).summaryStatistics())));
    }
}

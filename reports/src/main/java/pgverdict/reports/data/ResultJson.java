package pgverdict.reports.data;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.internal.RunsNeeded;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Ids;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Baseline;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Evidence;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Gap;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Interval;
import pgverdict.analysis.result.Overall;
import pgverdict.analysis.result.Ranking;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.RunUse;
import pgverdict.analysis.result.Sample;
import pgverdict.analysis.result.TTest;
import pgverdict.analysis.result.Verdict;
import pgverdict.analysis.wording.Sentences;

/** The fields of the comparison document. */
final class ResultJson {
    private final JsonOutput out;
    private final Result result;

    ResultJson(JsonOutput out, Result result) {
        this.out = out;
        this.result = result;
    }

    void write() {
        Baseline baseline = result.baseline();
        out.text("by", result.by());
        out.text("baseline", baseline == null ? null : baseline.value());
        out.text("baseline_reason", baseline == null ? null : Ids.of(baseline.reason()));
        out.flag("baseline_by_alphabet", baseline != null && baseline.byAlphabet());
        out.texts("variants", result.variants());
        out.text("headline", Sentences.headline(result));
        out.object("choices", result.choices(), this::choices);
        out.objects("metrics", result.metrics(), metric -> {
            out.text("name", metric.name());
            out.text("unit", metric.unit());
            out.text("direction", Ids.of(metric.direction()));
        });
        out.objects("groups", result.groups(), this::group);
        out.objects("comparisons", result.comparisons(), this::comparison);
        out.objects("overall", result.overall(), this::overall);
        out.objects("rankings", result.rankings(), this::ranking);
        out.objects("gaps", result.gaps(), this::gap);
        List<RunUse> leftOut = result.runs().stream()
                .filter(use -> use.use() != RunUse.Use.COMPARED)
                .toList();
        out.objects("not_compared", leftOut, use -> {
            out.text("id", use.run().id());
            out.text("use", use.use().id());
            out.text("reason", use.reason());
        });
        out.texts("notes", result.notes());
    }

    private void choices(Choices choices) {
        out.number("margin_percent", choices.marginPercent());
        out.number("alpha", choices.alpha());
        out.text("adjust", choices.adjustment().id());
        out.flag("paired", choices.paired());
        out.number("trim_s", choices.trimSeconds());
        out.object("filters", choices.filters(), filters -> filters.forEach(out::texts));
        out.texts("renames", choices.renames());
        out.object("label_renames", choices.labelRenames(), labels -> labels.forEach(out::texts));
        out.object(
                "directions",
                choices.directions(),
                stated -> stated.forEach((metric, direction) -> out.text(metric, direction.word())));
        out.flag("ignore_unread", choices.ignoreUnread());
        out.flag("baseline_previous", choices.baselinePrevious());
        out.texts("acknowledged", choices.acknowledged());
    }

    private void group(Group group) {
        out.texts("cell", group.cell().labels());
        out.text("variant", group.variant());
        out.text("metric", group.metric().name());
        sample(group.sample(), group.metric());
        out.texts("runs", group.runIds());
        out.objects("findings", group.findings(), this::finding);
    }

    private void comparison(Comparison comparison) {
        Evidence evidence = comparison.evidence();
        Interval interval = comparison.interval();
        out.texts("cell", comparison.cell().labels());
        out.text("metric", comparison.metric().name());
        out.text("baseline", comparison.baseline());
        out.text("candidate", comparison.candidate());
        out.object("base", comparison.base(), base -> sample(base, comparison.metric()));
        out.object("other", comparison.other(), other -> sample(other, comparison.metric()));
        out.number("ratio", comparison.ratio());
        out.number("low", interval == null ? null : Double.valueOf(interval.low()));
        out.number("high", interval == null ? null : interval.high());
        out.object("welch", evidence == null ? null : evidence.welch(), this::test);
        out.object("paired", evidence == null ? null : evidence.paired(), paired -> {
            test(paired);
            out.number("n", Objects.requireNonNull(evidence).pairs());
        });
        out.object("deciding", evidence, known -> {
            out.text("method", known.method().id());
            test(known.deciding());
        });
        out.number("p_adjusted", comparison.pAdjusted());
        out.text("verdict", comparison.verdict().id());
        out.flag("suspicious", comparison.suspicious());
        out.number("runs_needed", comparison.runsNeeded());
        out.object(
                "runs_needed_for", RunsNeeded.of(comparison, result.choices()).orElse(null), needed -> {
                    out.number("effect_percent", needed.effect() * 100);
                    out.number("seconds", needed.seconds());
                });
        out.text("sentence", Sentences.verdict(result, comparison));
        out.objects("findings", comparison.findings(), this::finding);
    }

    private void overall(Overall overall) {
        out.text("metric", overall.metric().name());
        out.text("candidate", overall.candidate());
        mean(overall.all());
        out.object("without_suspicious", overall.withoutSuspicious(), this::mean);
        out.object(
                "verdicts",
                overall.verdicts(),
                verdicts -> verdicts.forEach((verdict, count) -> out.number(verdict.id(), count)));
        out.number("suspicious_cells", overall.suspiciousCells());
        out.flag("cells_agree", overall.cellsAgree());
        out.flag("cells_differ", overall.cellsDiffer());
        out.number("noise", overall.noise());
    }

    private void ranking(Ranking ranking) {
        out.text("metric", ranking.metric().name());
        out.objects("places", ranking.places(), place -> {
            out.text("variant", place.variant());
            out.number("cells", place.cells());
            out.number("ratio_to_best", place.toBest());
            out.number("wins", place.wins());
            out.number("ties", place.ties());
            out.flag("suspicious", place.suspicious());
        });
        out.objects("winners", ranking.winners(), winner -> {
            out.texts("cell", winner.group().cell().labels());
            out.text("variant", winner.group().variant());
            out.texts("tied", winner.tied());
            out.texts("untested", winner.untested());
            out.texts("passed_over", winner.passedOver());
        });
        out.flag("ordered", ranking.ordered());
        out.objects("steps", ranking.steps(), step -> {
            out.text("variant", step.variant());
            out.flag("tested", step.tested());
            out.number("cells", step.cells());
            out.objects("changed", step.changed(), change -> {
                out.texts("cell", change.cell().labels());
                out.text("baseline", change.baseline());
                out.number("ratio", change.ratio());
                out.text("verdict", change.verdict().id());
            });
        });
    }

    private void mean(Overall.@Nullable Mean mean) {
        out.number("cells", mean == null ? 0 : mean.cells());
        out.number("ratio", mean == null ? Double.NaN : mean.ratio());
        out.number("low", mean == null ? Double.NaN : mean.low());
        out.number("high", mean == null ? Double.NaN : mean.high());
        out.number("p", mean == null ? null : mean.p());
        out.flag("has_interval", mean != null && mean.hasInterval());
        out.number("min", mean == null ? Double.NaN : mean.least());
        out.number("max", mean == null ? Double.NaN : mean.most());
        out.number("cells_above", mean == null ? 0 : mean.above());
        out.number("cells_below", mean == null ? 0 : mean.below());
    }

    private void gap(Gap gap) {
        out.texts("cell", gap.cell().labels());
        out.text("metric", gap.metric().name());
        out.text("candidate", gap.candidate());
        out.text("reason", gap.reason().id());
        out.text("verdict", gap.crashed() ? Verdict.WORSE.id() : null);
        out.text("message", Sentences.gap(result, gap));
    }

    private void sample(Sample sample, Metric metric) {
        out.number("n", sample.n());
        out.number("mean", metric.ratioOnly() ? Double.NaN : sample.mean());
        out.number("sd", metric.ratioOnly() ? null : sample.sd());
    }

    private void test(TTest test) {
        out.number("t", test.t());
        out.number("df", test.df());
        out.number("p", test.p());
    }

    private void finding(Finding finding) {
        out.text("id", finding.id());
        out.text("severity", finding.severity().id());
        out.texts("runs", finding.runs());
        out.text("message", finding.message());
        out.text("advice", finding.advice());
        out.object("span", finding.span(), span -> {
            out.number("from_s", span.from());
            out.number("to_s", span.to());
        });
    }
}

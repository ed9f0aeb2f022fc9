package pgverdict.importers.table.roles;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Labels;
import pgverdict.importers.table.cells.Unit;
import pgverdict.importers.table.words.MetricWords;
import pgverdict.importers.table.words.Phrase;
import pgverdict.importers.table.words.Statistic;
import pgverdict.importers.table.words.Words;

/** The name of a column or a row of numbers, while its meaning is being worked out from its neighbours'. */
final class Measure {
    final String text;
    final Map<String, String> labels;
    final @Nullable Unit statedUnit;
    final @Nullable Unit cellUnit;

    @Nullable
    String metric;

    @Nullable
    Statistic statistic;

    /** The words that are still unexplained, which end up as a label's value. */
    String rest;

    /** The neighbour whose numbers this one sums up, and whose metric and labels it takes. */
    @Nullable
    Measure follows;

    Measure(String text, @Nullable Unit cellUnit) {
        Phrase phrase = Phrase.of(Words.withoutBaselineMark(text));
        this.text = text;
        this.cellUnit = cellUnit;
        labels = new LinkedHashMap<>(phrase.labels());
        statedUnit = phrase.unit();
        metric = phrase.metric();
        statistic = Words.isCount(phrase.rest()) || Words.isCount(text) ? Statistic.N : phrase.statistic();
        rest = statistic == Statistic.N ? "" : phrase.rest();
        Unit unit = unit();
        if (unit != null && unit.isThroughput() && (metric == null || MetricWords.isThroughput(metric))) {
            metric = MetricWords.inUnit(MetricWords.UNNAMED, unit);
        }
    }

    @Nullable
    Unit unit() {
        return statedUnit == null ? cellUnit : statedUnit;
    }

    /** Makes it a metric of its own, named by its text. */
    void keepOwnName() {
        keepOwnName(text);
    }

    void keepOwnName(String words) {
        String name = Words.name(words);
        if (statedUnit != null && statedUnit.equals(Unit.ofMetric(name))) {
            metric = name;
        } else {
            metric = MetricWords.inUnit(
                    name.isEmpty() ? MetricWords.UNNAMED : name, statedUnit == null ? cellUnit : null);
        }
        if (metric.matches("initial_connection_time(_ms)?")) {
            metric = "initial_connection_ms";
        }
        statistic = statistic == Statistic.OTHER ? statistic : null;
        labels.clear();
        rest = "";
    }

    Role.Value role(@Nullable Unit fallback) {
        if (follows != null) {
            Role.Value leader = follows.role(fallback);
            Map<String, String> shared = new LinkedHashMap<>(leader.labels());
            shared.remove(Labels.RUN);
            return new Role.Value(leader.metric(), statistic, statedUnit == null ? leader.unit() : statedUnit, shared);
        }
        Unit unit = statedUnit == null ? fallback : statedUnit;
        String name = metric == null ? MetricWords.UNNAMED : MetricWords.inUnit(metric, unit == null ? cellUnit : unit);
        return new Role.Value(name, statistic, unit, labels);
    }
}

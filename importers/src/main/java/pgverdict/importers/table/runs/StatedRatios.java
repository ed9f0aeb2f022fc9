package pgverdict.importers.table.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.StatedRatio;
import pgverdict.analysis.model.Status;
import pgverdict.importers.table.runs.FigureIndex.Found;

/** Ties the ratios of a file's tables to the runs as they stand after all merges. */
final class StatedRatios {
    private final Map<Map<String, String>, List<Draft>> runs = new HashMap<>();

    private StatedRatios(List<ReadTable> tables) {
        tables.forEach(table -> table.bySetUp()
                .forEach((setUp, drafts) ->
                        runs.computeIfAbsent(setUp, key -> new ArrayList<>()).addAll(drafts)));
    }

    static List<StatedRatio> of(List<ReadTable> ofFile) {
        List<ReadTable> originals =
                ofFile.stream().filter(table -> table.original == null).toList();
        if (originals.stream().allMatch(table -> table.ratios.isEmpty())) {
            return List.of();
        }
        FigureIndex index = new FigureIndex(originals);
        StatedRatios ties = new StatedRatios(ofFile);
        List<StatedRatio> stated = new ArrayList<>();
        for (ReadTable table : originals) {
            table.ratios.stream()
                    .collect(Collectors.groupingBy(RatioCell::series, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .forEach(cells -> new RatioSeries(table, index, cells)
                            .matches()
                            .forEach(match -> stated.add(ties.tie(table, match))));
        }
        stated.removeIf(ratio -> ratio.baseline().runIds().isEmpty()
                || ratio.candidate().runIds().isEmpty());
        return stated;
    }

    private StatedRatio tie(ReadTable table, RatioSeries.Match match) {
        List<Draft> baseline = runsOf(match.baseline());
        List<Draft> candidate = runsOf(match.candidate());
        // An attachment may have given the bytes of a table's WAL.
        double factor = !match.metric().equals(Metrics.WAL)
                        || baseline.isEmpty()
                        || baseline.get(0).metrics.containsKey(Metrics.WAL)
                ? 0
                : Agreement.walFactor(
                        match.baseline().value(), baseline.get(0).metrics.get(Metrics.WAL_BYTES));
        return new StatedRatio(
                new Source(table.file(), match.cell().place().line()),
                factor > 0 ? Metrics.WAL_BYTES : match.metric(),
                match.cell().ratio().text(),
                match.range().low(),
                match.range().high(),
                side(match.baseline().value(), factor, baseline),
                side(match.candidate().value(), factor, candidate));
    }

    private static StatedRatio.Side side(Measurement figure, double factor, List<Draft> drafts) {
        return new StatedRatio.Side(
                factor > 0 ? figure.times(factor) : figure,
                drafts.stream().map(draft -> draft.id).toList());
    }

    private List<Draft> runsOf(Found found) {
        Draft own = found.printed() ? found.table().draftOf.get(found.figure()) : null;
        if (own != null && own.current().isLive()) {
            return List.of(own.current());
        }
        return runs
                .getOrDefault(
                        Figure.setUp(found.table().allLabels(found.figure().labels())), List.of())
                .stream()
                .filter(draft -> draft.status == Status.OK
                        && draft.metrics.containsKey(found.figure().metric()))
                .distinct()
                .toList();
    }
}

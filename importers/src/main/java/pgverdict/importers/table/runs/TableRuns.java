package pgverdict.importers.table.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.importers.format.Reading;
import pgverdict.importers.table.DecimalMark;
import pgverdict.importers.table.grid.Grid;
import pgverdict.importers.table.roles.Mapping;

/** Turns the mapped tables of one import into runs, each counted once, and the ratios that they state. */
public final class TableRuns {
    private static final int MOST_PROBLEMS = 30;

    private final List<ReadTable> tables = new ArrayList<>();
    private final Map<String, Spellings> spellings = new HashMap<>();
    private final Set<String> noted = new HashSet<>();
    private final @Nullable DecimalMark decimal;

    /** Takes the user's word on the decimal mark, if there is one. */
    public TableRuns(@Nullable DecimalMark decimal) {
        this.decimal = decimal;
    }

    /**
     * Reads a table.
     *
     * @param ofFile the decimal mark that the file's tables show together, if they do
     * @return whether it holds any run
     */
    public boolean add(Grid grid, Mapping mapping, @Nullable DecimalMark ofFile) {
        Styles styles = Styles.of(grid, mapping.roles(), decimal, ofFile);
        ReadTable table = new ReadTable(
                grid,
                mapping.roles(),
                styles,
                spellings.computeIfAbsent(grid.source().path(), file -> new Spellings()));
        tables.add(table);
        return !table.drafts.isEmpty();
    }

    /** Labels the tables added so far by their captions. Headerless tables are matched against the result. */
    public void tellApart() {
        Repeats.findQuotes(tables);
        byFile().values().forEach(CaptionLabels::apply);
    }

    /** The mapping of a headerless table that repeats runs which were added; otherwise null. */
    public @Nullable Mapping recognise(Grid headerless) {
        return Attachments.match(headerless, tables);
    }

    private Map<String, List<ReadTable>> byFile() {
        return tables.stream().collect(Collectors.groupingBy(ReadTable::file, LinkedHashMap::new, Collectors.toList()));
    }

    public void finish(Reading reading) {
        Repeats.merge(tables);
        Map<Source, Integer> onLine = new HashMap<>();
        for (ReadTable table : tables) {
            for (Draft draft : table.drafts) {
                int place = onLine.merge(draft.source(), 1, Integer::sum);
                draft.id = draft.source() + (place == 1 ? "" : "#" + place);
                if (draft.isLive()) {
                    reading.add(draft.build());
                }
            }
            report(table, reading);
            if (table.baseline != null) {
                reading.declareBaseline(table.baseline);
            }
        }
        byFile().values().forEach(ofFile -> StatedRatios.of(ofFile).forEach(reading::add));
    }

    private void report(ReadTable table, Reading reading) {
        List<Problem> problems = table.original == null ? table.problems : List.of();
        problems.stream()
                .filter(problem -> problem.kind() == Problem.Kind.NOTE && noted.add(table.file() + problem.message()))
                .forEach(reading::add);
        List<Problem> ofRows = problems.stream()
                .filter(problem -> problem.kind() != Problem.Kind.NOTE)
                .toList();
        ofRows.stream().limit(MOST_PROBLEMS).forEach(reading::add);
        if (ofRows.size() > MOST_PROBLEMS) {
            Problem next = ofRows.get(MOST_PROBLEMS);
            reading.add(new Problem(
                    next.source(),
                    next.kind(),
                    "From here on, " + (ofRows.size() - MOST_PROBLEMS)
                            + " more rows or cells were not read. The first: " + next.message()));
        }
    }
}

package pgverdict.importers.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.importers.format.Format;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.format.Reading;
import pgverdict.importers.table.find.Tables;
import pgverdict.importers.table.grid.Grid;
import pgverdict.importers.table.roles.Mapping;
import pgverdict.importers.table.runs.TableRuns;

/**
 * Tables of results, wherever they stand. They are found, split into grids, their columns given roles, and their cells
 * read as runs; each of those stages is a package below this one.
 */
public final class TableFormat implements Format {
    private static final long LARGE_FILE = 1 << 20;

    private final TableOptions options;
    private final Consumer<UnderstoodTable> understood;

    /** The consumer is given each table that was read or declined, in the order of the files. */
    public TableFormat(TableOptions options, Consumer<UnderstoodTable> understood) {
        this.options = options;
        this.understood = understood;
    }

    @Override
    public boolean recognises(InputFile file) throws IOException {
        return Tables.mayBeIn(file, LARGE_FILE);
    }

    @Override
    public void read(List<InputFile> files, Reading reading) {
        List<FoundTable> tables = new ArrayList<>();
        for (InputFile file : files) {
            try {
                tables.addAll(FoundTable.of(Tables.in(file)));
            } catch (IOException failure) {
                reading.add(Problem.error(Source.wholeFile(file.name()), String.valueOf(failure.getMessage())));
            }
            reading.advance(file, file.size());
        }
        Map<String, Mapping> chosen = readRuns(tables, reading);
        for (FoundTable table : tables) {
            Mapping mapping = chosen.get(table.id());
            if (mapping != null && report(table, mapping, reading)) {
                understood.accept(table.understood(mapping));
            }
        }
    }

    /** Tables with a header go first, since they may explain those without. */
    private Map<String, Mapping> readRuns(List<FoundTable> tables, Reading reading) {
        Mappings mappings = new Mappings(tables, options);
        TableRuns runs = new TableRuns(options.decimal());
        Map<String, Mapping> chosen = new HashMap<>();
        for (FoundTable table : tables) {
            if (!table.grid().headerless()) {
                chosen.put(table.id(), add(table, mappings.of(table), runs));
            }
        }
        runs.tellApart();
        Map<String, Mapping> recognised = new HashMap<>();
        for (FoundTable table : tables) {
            Mapping repeating =
                    table.grid().headerless() && !mappings.isGiven(table) ? runs.recognise(table.grid()) : null;
            recognised.put(table.id(), repeating == null ? mappings.of(table) : repeating);
        }
        for (FoundTable table : tables) {
            chosen.computeIfAbsent(table.id(), id -> add(table, recognised.getOrDefault(id, mappings.of(table)), runs));
        }
        runs.finish(reading);
        return chosen;
    }

    private static Mapping add(FoundTable table, Mapping mapping, TableRuns runs) {
        if (mapping.refusal() != null || runs.add(table.grid(), mapping, table.ofFile())) {
            return mapping;
        }
        return mapping.refused(Mapping.Refusal.error("No row of this table gives a result."));
    }

    /** False for stray numbers in a text, which are not worth the user's attention. */
    private static boolean report(FoundTable table, Mapping mapping, Reading reading) {
        Grid grid = table.grid();
        Mapping.Refusal refusal = mapping.refusal();
        if (refusal == null) {
            if (!mapping.notes().isEmpty()) {
                reading.add(Problem.note(
                        grid.source(),
                        String.join(" ", mapping.notes()) + " To change that, edit " + mapping.columnsLine()));
            }
            return true;
        }
        boolean stray = refusal.kind() == Problem.Kind.SKIPPED
                && !grid.context().alone()
                && (grid.headerless()
                        || grid.rows().size() < 2
                        || grid.headings().stream().allMatch(String::isEmpty));
        if (!stray) {
            reading.add(new Problem(
                    grid.source(),
                    refusal.kind(),
                    refusal.reason() + " To read it, edit and give " + mapping.columnsLine()));
        }
        return !stray;
    }
}

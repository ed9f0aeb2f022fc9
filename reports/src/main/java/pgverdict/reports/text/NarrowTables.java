package pgverdict.reports.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pgverdict.reports.text.Table.Column;
import pgverdict.reports.text.Table.Entry;
import pgverdict.reports.text.Table.Role;

/** Makes tables fit a page without losing a figure: first by splitting them, then by short names with a key. */
final class NarrowTables {
    private static final int SHORT_NAME = 10;

    private final int width;
    // Kept for the whole document, so that a name is shortened alike in every table.
    private final Map<String, String> shortNames = new HashMap<>();

    /** The parts of one table, and the key to their short names. */
    record Fitted(List<Table> parts, List<String> key) {}

    NarrowTables(int width) {
        this.width = width;
    }

    /** The whole table if it fits, or else the values and the tests apart, whether or not they fit. */
    List<Table> split(Table table) {
        boolean hasTests = table.columns().stream().anyMatch(column -> column.role() == Role.TEST);
        return fits(table) || !hasTests ? List.of(table) : halves(table);
    }

    /** Parts that all fit, unless the numbers alone are too wide. */
    Fitted fit(Table table) {
        if (fits(table) || halves(table).stream().allMatch(this::fits)) {
            return new Fitted(fits(table) ? List.of(table) : halves(table), List.of());
        }
        Map<String, String> key = new LinkedHashMap<>();
        Table shortened = shorten(table, key, false);
        if (!halves(shortened).stream().allMatch(this::fits)) {
            key.clear();
            shortened = shorten(table, key, true);
        }
        if (!halves(shortened).stream().allMatch(this::fits)) {
            key.clear();
            shortened = shorten(numberCells(table, key), key, true);
        }
        List<String> lines = key.entrySet().stream()
                .map(name -> name.getKey() + " is " + name.getValue())
                .toList();
        return new Fitted(fits(shortened) ? List.of(shortened) : halves(shortened), lines);
    }

    private boolean fits(Table table) {
        return new AlignedTable(table).width() <= width;
    }

    private static List<Table> halves(Table table) {
        List<Column> columns = table.columns();
        Table values = table.keep(i -> columns.get(i).role().compareTo(Role.FIGURE) <= 0);
        Table tests = table.keep(i -> columns.get(i).role() != Role.FIGURE);
        List<List<Entry>> tested = tests.rows().stream()
                .filter(row -> IntStream.range(0, row.size())
                        .anyMatch(i -> tests.columns().get(i).role() != Role.LABEL
                                && !row.get(i).whole().isEmpty()))
                .toList();
        return tested.isEmpty() ? List.of(values) : List.of(values, new Table(tests.columns(), tested));
    }

    private Table shorten(Table table, Map<String, String> key, boolean labelsToo) {
        List<Column> columns = table.columns().stream()
                .map(column -> column.role() == Role.FIGURE || (labelsToo && column.role() == Role.LABEL)
                        ? new Column(shortName(column.title(), key), column.role(), column.numeric())
                        : column)
                .toList();
        List<List<Entry>> rows = table.rows().stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> labelsToo && columns.get(i).role() == Role.LABEL
                                ? row.get(i).map(text -> shortName(text, key))
                                : row.get(i))
                        .toList())
                .toList();
        return new Table(columns, rows);
    }

    private String shortName(String name, Map<String, String> key) {
        if (Columns.width(name) <= SHORT_NAME + 2) {
            return name;
        }
        String brief = shortNames.computeIfAbsent(
                name, full -> Columns.head(full, SHORT_NAME - 2).strip() + "~" + (shortNames.size() + 1));
        key.put(brief, name);
        return brief;
    }

    /** Puts one column in place of all the labels, but for the compared one of a table that has a row for each variant. */
    private Table numberCells(Table table, Map<String, String> key) {
        List<Column> columns = table.columns();
        int labels = (int)
                columns.stream().filter(column -> column.role() == Role.LABEL).count();
        int merged = columns.stream().anyMatch(column -> column.title().equals("mean")) ? labels - 1 : labels;
        if (merged < 1) {
            return table;
        }
        List<List<Entry>> rows = new ArrayList<>();
        for (List<Entry> row : table.rows()) {
            String cell = IntStream.range(0, merged)
                    .mapToObj(i -> columns.get(i).title() + " " + row.get(i).text())
                    .collect(Collectors.joining(", "));
            String brief = shortNames.computeIfAbsent(cell, full -> "c" + (shortNames.size() + 1));
            key.put(brief, cell);
            rows.add(Stream.concat(Stream.of(Entry.of(brief)), row.stream().skip(merged))
                    .toList());
        }
        Column cell = new Column("cell", Role.LABEL, false);
        return new Table(
                Stream.concat(Stream.of(cell), columns.stream().skip(merged)).toList(), rows);
    }
}

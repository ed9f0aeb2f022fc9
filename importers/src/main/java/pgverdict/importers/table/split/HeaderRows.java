package pgverdict.importers.table.split;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import pgverdict.importers.table.cells.Cell;
import pgverdict.importers.table.cells.Cells;
import pgverdict.importers.table.grid.Row;
import pgverdict.importers.table.words.ColumnNames;
import pgverdict.importers.table.words.Phrase;
import pgverdict.importers.table.words.Words;

/** A table's rows, told apart into titles, the levels of the header, and data. */
record HeaderRows(List<String> title, List<Row> header, List<Row> body) {
    private static final int SAMPLE = 60;

    /** Cuts where an empty row is followed by words over numbers: the title or the header of another table. */
    static List<List<Row>> tables(List<Row> rows, int marked) {
        List<List<Row>> tables = new ArrayList<>();
        int from = 0;
        boolean data = false;
        for (int i = marked; i < rows.size(); i++) {
            if (data && rows.get(i - 1).filled() == 0 && startsTable(rows, i)) {
                tables.add(rows.subList(from, i));
                from = i;
                data = false;
            }
            data = data || hasNumber(rows.get(i));
        }
        tables.add(rows.subList(from, rows.size()));
        return tables;
    }

    private static boolean startsTable(List<Row> rows, int index) {
        for (Row row : rows.subList(index, Math.min(rows.size(), index + 3))) {
            if (row.filled() > 1) {
                return rows.get(index).filled() > 0 && (hasNumber(row) ? isNumberedHeader(row) : words(row) > 1);
            }
        }
        return false;
    }

    /** Splits the rows of one table, of which the container marks the first few as its header. */
    static HeaderRows of(List<Row> all, int marked) {
        List<Row> header = new ArrayList<>(all.subList(0, Math.min(marked, all.size())));
        List<Row> rest =
                all.stream().skip(marked).filter(row -> row.filled() > 0).toList();
        List<String> title = new ArrayList<>();
        int next = 0;
        for (; next < rest.size() - 1 && next < 12; next++) {
            Row row = rest.get(next);
            List<Row> below = rest.subList(next + 1, Math.min(rest.size(), next + SAMPLE));
            boolean open = header.stream().allMatch(level -> level.filled() == 0);
            if (marked == 0 && open && isTitle(row, below)) {
                title.add(String.join(" ", row.cells()).strip());
            } else if (open ? heads(row, below) : continues(header.get(header.size() - 1), row, below)) {
                header.add(row);
            } else {
                break;
            }
        }
        List<List<String>> headings = header.stream().map(Row::cells).toList();
        List<Row> body = rest.stream()
                .skip(next)
                .filter(row -> !headings.contains(row.cells()))
                .toList();
        return new HeaderRows(title, spreadUpperLevels(header), body);
    }

    private static boolean isTitle(Row row, List<Row> below) {
        boolean headerFollows = IntStream.range(0, Math.min(8, below.size() - 1))
                .anyMatch(i -> below.get(i).filled() > row.filled()
                        && heads(below.get(i), below.subList(i + 1, below.size())));
        boolean lone = row.filled() == 1 && row.cells().size() > 1 && !hasNumber(row);
        boolean keyAndValue =
                row.filled() == 2 && !row.cell(0).isEmpty() && !row.cell(1).isEmpty();
        return (lone && (!row.cell(0).isEmpty() || !headerFollows))
                || (keyAndValue && headerFollows && !repeats(below.get(0)));
    }

    /** Words over a column of numbers, or a label's name and its values. */
    private static boolean heads(Row row, List<Row> below) {
        boolean named = row.cells().stream().anyMatch(HeaderRows::isKnownHeading);
        boolean overNumbers = IntStream.range(0, row.cells().size())
                .anyMatch(column -> Cells.kind(row.cell(column)) == Cell.Kind.TEXT && holdsNumbers(below, column));
        boolean fractions = row.cells().stream().anyMatch(cell -> cell.matches("\\d{3,}[.,]\\d+"));
        return (overNumbers && !fractions && (named || !recurs(row, below))) || isNumberedHeader(row);
    }

    /** A second level: names under groups, or units under names. */
    private static boolean continues(Row upper, Row row, List<Row> below) {
        boolean grouped = repeats(upper) || upper.filled() < upper.cells().size() - 1 || repeats(row);
        if (hasNumber(row)) {
            return ascends(row) && countsBelowTheirName(upper, row);
        }
        boolean known = row.cells().stream()
                .filter(cell -> !cell.isEmpty())
                .allMatch(cell -> isKnownHeading(cell) || cell.startsWith("("));
        boolean named = row.cells().stream().anyMatch(cell -> isKnownHeading(cell) || Words.suggestsVariant(cell));
        return heads(row, below) && (known || (grouped && named) || upper.filled() < row.filled());
    }

    /** "1 8 32" under one heading "clients" that spans them all. */
    private static boolean countsBelowTheirName(Row upper, Row row) {
        List<String> names = IntStream.range(1, row.cells().size())
                .filter(column -> Cells.isNumeric(row.cell(column)))
                .mapToObj(upper::cell)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        return names.size() == 1 && ColumnNames.countedLabel(names.get(0)) != null;
    }

    private static boolean isKnownHeading(String text) {
        if (text.isEmpty() || Cells.isNumeric(text)) {
            return false;
        }
        Phrase phrase = Phrase.of(text);
        return ColumnNames.isKnown(text) || phrase.metric() != null || phrase.unit() != null;
    }

    /** Such as "clients 1 8 32" or "test 16 17". */
    static boolean isNumberedHeader(Row row) {
        String corner = row.cell(0);
        return ascends(row)
                && (corner.isEmpty()
                        || ColumnNames.isKnown(corner)
                        || ColumnNames.countedLabelInCorner(corner) != null);
    }

    private static boolean ascends(Row row) {
        List<Double> numbers = row.cells().stream()
                .skip(1)
                .filter(cell -> cell.matches("\\d{1,6}|9\\.\\d"))
                .map(Double::valueOf)
                .toList();
        long others = row.cells().stream().skip(1).filter(Cells::isNumeric).count() - numbers.size();
        return numbers.size() > 1
                && others == 0
                && numbers.get(0) <= 100
                && IntStream.range(1, numbers.size())
                        .allMatch(i -> numbers.get(i) > numbers.get(i - 1)
                                || numbers.get(i).equals(numbers.get(0)));
    }

    /** A row whose first word comes again below is data, with a remark where a number should be. */
    private static boolean recurs(Row row, List<Row> below) {
        return !row.cell(0).isEmpty()
                && below.stream().anyMatch(other -> other.cell(0).equals(row.cell(0)) && hasNumber(other));
    }

    private static boolean holdsNumbers(List<Row> rows, int column) {
        long numbers =
                rows.stream().filter(row -> Cells.isNumeric(row.cell(column))).count();
        long words = rows.stream()
                .filter(row -> Cells.kind(row.cell(column)) == Cell.Kind.TEXT)
                .count();
        return numbers > 0 && numbers >= words;
    }

    private static boolean hasNumber(Row row) {
        return row.cells().stream().anyMatch(Cells::isNumeric);
    }

    private static long words(Row row) {
        return row.cells().stream()
                .filter(cell -> Cells.kind(cell) == Cell.Kind.TEXT)
                .count();
    }

    private static boolean repeats(Row row) {
        return row.cells().stream().filter(cell -> !cell.isEmpty()).distinct().count() < row.filled();
    }

    /** A spreadsheet writes a merged heading into its first column only. */
    private static List<Row> spreadUpperLevels(List<Row> header) {
        List<Row> levels = new ArrayList<>(header);
        for (int level = 0; level < levels.size() - 1; level++) {
            Row lower = levels.get(level + 1);
            List<String> cells = new ArrayList<>(levels.get(level).cells());
            boolean spreadAlready = repeats(levels.get(level));
            for (int column = 2; column < cells.size() && !spreadAlready; column++) {
                boolean merged = repeats(lower)
                        || Cells.isNumeric(lower.cell(column))
                        || levels.get(level).filled() == 1;
                if (cells.get(column).isEmpty() && !lower.cell(column).isEmpty() && merged) {
                    cells.set(column, cells.get(column - 1));
                }
            }
            levels.set(level, new Row(levels.get(level).line(), cells));
        }
        return levels;
    }
}

package pgverdict.importers.table.split;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.table.cells.Cell;
import pgverdict.importers.table.grid.Row;

/** Columns with nothing but spaces or tabs between them, aligned or not. */
final class AlignedRows implements Splitter {
    private static final int LONGEST_LINE = 1000;
    private static final int MOST_WORDS = 6;

    @Override
    public @Nullable Block at(List<Line> lines, int start, int floor) {
        if (!isData(lines.get(start))) {
            return null;
        }
        List<Line> data = new ArrayList<>();
        List<Block.Unread> unread = new ArrayList<>();
        int end = start;
        for (int i = start; i < lines.size() && i <= end + 2; i++) {
            Line line = lines.get(i);
            if (isData(line) && (i == end || continues(lines.subList(end, i), data, line))) {
                data.add(line);
                end = i + 1;
            } else if (i == end && isFailedRow(line, data.get(data.size() - 1))) {
                unread.add(new Block.Unread(
                        line.number(), "it holds no result: \"" + line.text().strip() + "\""));
                end = i + 1;
            } else if (line.isFence() || (!line.isBlank() && !line.isRule())) {
                break;
            }
        }
        AlignedHeader header = new AlignedHeader(lines, start, floor);
        AlignedColumns columns = new AlignedColumns(data, header.words());
        List<Row> rows = new ArrayList<>(header.over(columns));
        int headerRows = rows.size();
        for (int i = 0; i < data.size(); i++) {
            List<String> cells = columns.cells(i);
            if (cells == null) {
                unread.add(new Block.Unread(data.get(i).number(), "a cell is missing, and it is not clear which"));
            } else {
                rows.add(new Row(data.get(i).number(), cells));
            }
        }
        int from = headerRows == 0 ? start : header.top();
        return rows.size() < 2 ? null : new Block(from, end, rows, headerRows, unread, false);
    }

    private static boolean isData(Line line) {
        String text = line.text();
        if (text.length() > LONGEST_LINE || text.chars().noneMatch(Character::isDigit) || text.startsWith("#")) {
            return false;
        }
        if (ToolOutput.matches(text) || text.contains(" = ")) {
            return false;
        }
        boolean aligned = Tokens.hasWideGap(line);
        List<Span> cells = aligned ? Tokens.wide(line) : Tokens.narrow(line);
        if (cells.size() < 2 || cells.stream().noneMatch(cell -> Tokens.kind(cell) == Cell.Kind.NUMBER)) {
            return false;
        }
        long words = cells.stream()
                .filter(cell -> Tokens.kind(cell) == Cell.Kind.TEXT)
                .count();
        boolean endsInWord = Tokens.kind(cells.get(cells.size() - 1)) == Cell.Kind.TEXT;
        boolean sentence = Tokens.isProse(text.replace("with", "")) || words > MOST_WORDS;
        return aligned || (!sentence && (!endsInWord || words * 2 <= cells.size() - 1));
    }

    /** After an empty line a row must look like the ones before, or it starts something else. */
    private static boolean continues(List<Line> between, List<Line> data, Line line) {
        if (between.stream().noneMatch(Line::isBlank)) {
            return true;
        }
        long numbers = numbers(line);
        return data.stream().limit(50).anyMatch(row -> numbers(row) == numbers);
    }

    private static long numbers(Line line) {
        return Tokens.narrow(line).stream().filter(Tokens::isNumeric).count();
    }

    /** Such as "128 crashed" after "64 9120". */
    private static boolean isFailedRow(Line line, Line before) {
        List<Span> cells = Tokens.narrow(line);
        boolean numbered = cells.size() >= 2 && cells.size() <= MOST_WORDS && Tokens.isNumeric(cells.get(0));
        boolean gaveUp = cells.size() >= 2
                && cells.get(cells.size() - 1).text().matches("(?i)-+|n/a|crash(?:ed)?|fail(?:ed)?|error|timeout|oom");
        return gaveUp
                || (numbered
                        && Tokens.isNumeric(Tokens.narrow(before).get(0))
                        && !line.text().strip().endsWith(":"));
    }
}

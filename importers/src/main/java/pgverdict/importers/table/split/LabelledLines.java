package pgverdict.importers.table.split;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.table.cells.Cell;
import pgverdict.importers.table.cells.Cells;
import pgverdict.importers.table.cells.Marks;
import pgverdict.importers.table.cells.NumberStyle;
import pgverdict.importers.table.cells.Unit;
import pgverdict.importers.table.grid.Row;
import pgverdict.importers.table.words.MetricWords;
import pgverdict.importers.table.words.Phrase;
import pgverdict.importers.table.words.Words;

/** A list of lines such as "- patched: 7301 tps", which is a table of two columns. */
final class LabelledLines implements Splitter {
    private static final Pattern ITEM =
            Pattern.compile("\\s*(?:[-*+•] +|\\d{1,2}[.)] +)?(\\S.{0,70}?)\\s*(?::\\**|=>|->|→| [-–—=])\\s+(\\S.*)");

    @Override
    public @Nullable Block at(List<Line> lines, int start, int floor) {
        List<Row> rows = new ArrayList<>();
        int end = start;
        for (int i = start; i < lines.size() && i <= end + 1 && rows.size() < 500; i++) {
            Row item = item(lines.get(i));
            if (item != null) {
                rows.add(item);
                end = i + 1;
            } else if (i == start || !lines.get(i).isBlank()) {
                break;
            }
        }
        if (rows.isEmpty() || !namesResults(rows) || standsUnderHeader(lines, start, floor, rows.get(0))) {
            return null;
        }
        rows.add(0, new Row(rows.get(0).line(), List.of("", "")));
        return new Block(start, end, rows, 1, List.of(), false);
    }

    private static @Nullable Row item(Line line) {
        Matcher item = ITEM.matcher(line.text());
        if (!item.matches() || ToolOutput.matches(line.text()) || item.group(1).matches(".*(?:\\S\\s{2,}\\S|\\t).*")) {
            return null;
        }
        String value = Marks.strip(item.group(2))
                .replaceFirst("[.,;]$", "")
                .replaceFirst("(?i)^(tps|nopm|tpm|qps) ?[=:] ?(.*)", "$2 $1");
        return Cells.kind(value) == Cell.Kind.NUMBER
                ? new Row(line.number(), List.of(Marks.strip(item.group(1)), value))
                : null;
    }

    /** Several numbers after each colon, under a line with a heading for each, are columns and no list of runs. */
    private static boolean standsUnderHeader(List<Line> lines, int start, int floor, Row first) {
        int above = start > floor && lines.get(start - 1).isRule() ? start - 2 : start - 1;
        int numbers = Tokens.narrow(new Line(0, first.cell(1), 0)).size();
        if (above < floor || numbers < 2 || lines.get(above).text().strip().endsWith(":")) {
            return false;
        }
        Line header = lines.get(above);
        return Tokens.wide(header).size() >= numbers
                || (!Tokens.isProse(header) && Tokens.headings(header).size() >= numbers);
    }

    /** Settings and machines are listed in the same way, so it takes a variant's name or a throughput. */
    private static boolean namesResults(List<Row> rows) {
        int throughputs = 0;
        for (Row row : rows) {
            Cell cell = Cells.read(row.cell(1), NumberStyle.ANY);
            Unit unit = cell.unit();
            Phrase name = Phrase.of(row.cell(0));
            boolean throughput = unit != null && unit.isThroughput();
            boolean variant = Words.suggestsVariant(row.cell(0))
                    && !Tokens.isProse(row.cell(0).replace("with", ""))
                    && !Words.isSetting(row.cell(0));
            boolean metric = name.metric() != null && MetricWords.isThroughput(name.metric());
            boolean named = variant
                    || !name.labels().isEmpty()
                    || (metric && name.rest().isEmpty());
            throughputs += throughput ? 1 : 0;
            if (named
                    && (rows.size() > 1
                            || (variant && (throughput || cell.values().size() > 1)))) {
                return true;
            }
        }
        return throughputs > 1;
    }
}

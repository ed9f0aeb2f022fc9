package pgverdict.importers.table.split;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.table.cells.Cell;
import pgverdict.importers.table.cells.Cells;
import pgverdict.importers.table.cells.Marks;
import pgverdict.importers.table.grid.Row;

/** A number on each line, under a name or alone. */
final class SingleColumn implements Splitter {
    @Override
    public @Nullable Block at(List<Line> lines, int start, int floor) {
        List<Row> rows = new ArrayList<>();
        int end = start;
        for (; end < lines.size(); end++) {
            String text = Marks.strip(lines.get(end).text()).replaceFirst("^[-*•] ", "");
            if (Tokens.narrow(new Line(0, text, 0)).size() != 1 || Cells.kind(text) != Cell.Kind.NUMBER) {
                break;
            }
            rows.add(new Row(lines.get(end).number(), List.of(text)));
        }
        int above = start > floor && lines.get(start - 1).isRule() ? start - 2 : start - 1;
        boolean named = above >= floor && isName(lines.get(above));
        if (rows.isEmpty() || (rows.size() < 2 && !(named && lines.size() <= 3))) {
            return null;
        }
        if (named) {
            String name = lines.get(above).text().replaceAll("^[#\\s\"]+|[:\\s\"]+$", "");
            rows.add(0, new Row(lines.get(above).number(), List.of(name)));
        }
        return new Block(named ? above : start, end, rows, named ? 1 : 0, List.of(), false);
    }

    private static boolean isName(Line line) {
        return !line.isBlank()
                && !line.isFence()
                && !Tokens.isProse(line.text().replace("with", ""))
                && Tokens.narrow(line).size() <= 4;
    }
}

package pgverdict.importers.table.find;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.importers.table.cells.Cell;
import pgverdict.importers.table.cells.Cells;
import pgverdict.importers.table.grid.Context;
import pgverdict.importers.table.grid.Grid;
import pgverdict.importers.table.split.Block;
import pgverdict.importers.table.split.Grids;
import pgverdict.importers.table.split.Line;
import pgverdict.importers.table.split.Splitter;

/** Finds the tables among the paragraphs of a mail, a post or a plain data file. */
final class TextTables {
    private static final Pattern ROW_COUNT = Pattern.compile("\\s*\\((\\d{1,9}) rows?\\)\\s*");

    private final String file;
    private final List<Line> lines = new ArrayList<>();
    private final Prose prose = new Prose();
    private final List<Grid> grids = new ArrayList<>();
    private final long written;
    private final int enough;

    private TextTables(String file, List<String> texts, IntUnaryOperator lineOf, int enough) {
        this.file = file;
        this.enough = enough;
        texts.forEach(text -> lines.add(Line.of(lineOf.applyAsInt(lines.size()), text)));
        written = lines.stream().filter(line -> !line.isBlank()).count();
    }

    static List<Grid> in(String file, List<String> texts) {
        return in(file, texts, index -> index + 1, Map.of());
    }

    /**
     * For text that was drawn from markup.
     *
     * @param lineOf the file's line for each index of the text
     * @param placed tables that were split already, each by the index of the empty line that stands for it
     */
    static List<Grid> in(String file, List<String> texts, IntUnaryOperator lineOf, Map<Integer, Block> placed) {
        return new TextTables(file, texts, lineOf, Integer.MAX_VALUE).find(placed);
    }

    static boolean anyIn(String file, List<String> texts) {
        return !new TextTables(file, texts, index -> index + 1, 1)
                .find(Map.of())
                .isEmpty();
    }

    private List<Grid> find(Map<Integer, Block> placed) {
        for (int from = 0, to = 0; from < lines.size(); from = to) {
            while (to < lines.size() && lines.get(to).depth() == lines.get(from).depth()) {
                to++;
            }
            scan(from, to, placed);
        }
        return grids;
    }

    private void scan(int from, int to, Map<Integer, Block> placed) {
        List<Line> part = lines.subList(from, to);
        int floor = 0;
        for (int i = 0; i < part.size() && grids.size() < enough; ) {
            Block given = placed.get(from + i);
            Block block = given == null
                    ? blockAt(part, i, floor)
                    : new Block(i, i + 1, given.rows(), given.headerRows(), List.of(), false);
            if (block == null) {
                i++;
                continue;
            }
            part.subList(floor, block.from()).forEach(prose::add);
            floor = add(block, part);
            i = floor;
        }
        part.subList(floor, part.size()).forEach(prose::add);
    }

    private static @Nullable Block blockAt(List<Line> part, int start, int floor) {
        if (part.get(start).isBlank()) {
            return null;
        }
        for (Splitter splitter : Splitter.ALL) {
            Block block = splitter.at(part, start, floor);
            if (block != null) {
                return block;
            }
        }
        return null;
    }

    /** Returns the index of the first line after the table and its footer. */
    private int add(Block block, List<Line> part) {
        int end = block.to();
        Matcher footer = ROW_COUNT.matcher(end < part.size() ? part.get(end).text() : "");
        end += footer.matches() ? 1 : 0;
        boolean alone = written - (block.to() - block.from()) <= Math.max(3, written / 10);
        Context context = prose.before(
                part.subList(end, part.size()), part.get(block.from()).depth() > 0, alone);
        for (Grid grid : Grids.of(file, block, context)) {
            List<Problem> unread = new ArrayList<>(grid.unread());
            if (footer.matches()
                    && Integer.parseInt(footer.group(1)) != grid.rows().size()) {
                unread.add(Problem.note(
                        new Source(file, part.get(end - 1).number()),
                        "psql counted " + footer.group(1) + " rows, but the table has "
                                + grid.rows().size() + "."));
            }
            grids.add(withHeaderOfLast(
                    new Grid(grid.source(), grid.header(), grid.rows(), grid.context(), unread, grid.pointDecimals())));
        }
        return end;
    }

    /** Rows under a short title, just below a table of the same shape, go on under its header. */
    private Grid withHeaderOfLast(Grid grid) {
        if (!grid.headerless() || grids.isEmpty()) {
            return grid;
        }
        Grid last = grids.get(grids.size() - 1);
        int gap = grid.source().line() - last.rows().get(last.rows().size() - 1).line();
        boolean titled =
                grid.context().above().size() <= 1 && grid.context().caption().length() <= 40;
        boolean alike = kinds(last).equals(kinds(grid));
        return gap <= 6 && titled && alike ? grid.with(last.header(), grid.rows()) : grid;
    }

    private static List<Cell.Kind> kinds(Grid grid) {
        return grid.rows().get(0).cells().stream().map(Cells::kind).toList();
    }
}

package pgverdict.importers.table.split;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pgverdict.importers.table.cells.Cell;
import pgverdict.importers.table.cells.Cells;
import pgverdict.importers.table.cells.Marks;
import pgverdict.importers.table.cells.Unit;

/** Cuts a line that has no separators into cells, and keeps a number together with its unit, spread and brackets. */
final class Tokens {
    private static final Pattern WORD = Pattern.compile("[^ \\t]+");
    private static final Pattern PHRASE = Pattern.compile("[^ \\t]++(?: [^ \\t]++)*+");
    private static final Pattern WIDE_GAP = Pattern.compile("\\S(?:\\t| [ \\t])\\s*\\S");
    private static final Pattern JOINT = Pattern.compile("±|\\+/?-|/|->|→|=");
    private static final Pattern OPENS_REMARK = Pattern.compile("\\(|±|\\+/?-");
    private static final Pattern CLOSING_COMMA = Pattern.compile(",$");
    private static final Pattern SUFFIX = Pattern.compile("(?i)%|[x×k]|faster|slower|clients?|threads?|(?:±|\\+/?-).*");
    private static final Pattern GROUP_START = Pattern.compile("(?:.*[,/] )?\\d{1,3}(?: \\d{3})*");
    private static final Pattern GROUP = Pattern.compile("\\d{3}(?:[.,]\\d+)?,?");
    private static final Pattern PROSE =
            Pattern.compile("(?i)(?<![\\w-])(?:the|are|is|was|were|i|we|it|this|these|that|and"
                    + "|here|have|has|see|get|got|with|for|you|my|following|below|by|at|from)(?![\\w-])");
    private static final Pattern OPENS_HEADING = Pattern.compile("(?i)run|pg|%|#|avg\\.?|w/o?|no\\.|std\\.?");

    private Tokens() {}

    static boolean isProse(Line line) {
        return isProse(line.text());
    }

    static boolean isProse(String text) {
        return PROSE.matcher(text).find() && text.strip().split("\\s+", 4).length > 2;
    }

    static boolean hasWideGap(Line line) {
        return WIDE_GAP.matcher(line.text()).find();
    }

    /** For aligned text: words that one space joins are one cell, unless both are numbers. */
    static List<Span> wide(Line line) {
        return cut(line, true);
    }

    /** What stands between tabs or runs of spaces, whatever it is. */
    static List<Span> betweenGaps(Line line) {
        return PHRASE.matcher(line.expanded())
                .results()
                .map(phrase -> new Span(phrase.group(), phrase.start(), phrase.end()))
                .toList();
    }

    /** For text whose alignment was lost: every word is a cell. */
    static List<Span> narrow(Line line) {
        return cut(line, false);
    }

    /** As {@link #narrow}, but "run 1" and "% change" are one heading. */
    static List<Span> headings(Line line) {
        List<Span> headings = new ArrayList<>();
        for (Span word : narrow(line)) {
            int last = headings.size() - 1;
            boolean continues = last >= 0
                    && OPENS_HEADING.matcher(headings.get(last).text()).matches()
                    && (!headings.get(last).text().equalsIgnoreCase("run") || isNumeric(word));
            if (continues) {
                headings.set(last, headings.get(last).join(word));
            } else {
                headings.add(word);
            }
        }
        return headings;
    }

    static Cell.Kind kind(Span cell) {
        return Cells.kind(Marks.strip(cell.text()));
    }

    static boolean isNumeric(Span cell) {
        return Cells.isNumeric(Marks.strip(cell.text()));
    }

    private static List<Span> cut(Line line, boolean aligned) {
        String text = line.expanded();
        List<Span> cells = new ArrayList<>();
        for (Matcher words = WORD.matcher(text); words.find(); ) {
            Span word = new Span(words.group(), words.start(), words.end());
            int last = cells.size() - 1;
            boolean near =
                    last >= 0 && word.start() - cells.get(last).end() == 1 && text.charAt(word.start() - 1) == ' ';
            if (last >= 0 && (bound(cells.get(last), word, text) || (near && joins(cells.get(last), word, aligned)))) {
                cells.set(last, cells.get(last).join(word));
            } else {
                cells.add(word);
            }
        }
        return cells;
    }

    /** What holds together across a gap of any width. */
    private static boolean bound(Span cell, Span word, String line) {
        String text = cell.text();
        boolean inBrackets = (text.lastIndexOf('(') > text.lastIndexOf(')') && line.indexOf(')', word.start()) >= 0)
                || (text.lastIndexOf('[') > text.lastIndexOf(']') && line.indexOf(']', word.start()) >= 0);
        if (inBrackets
                || JOINT.matcher(text.substring(text.lastIndexOf(' ') + 1)).matches()) {
            return text.contains(" ") || inBrackets;
        }
        return OPENS_REMARK.matcher(word.text()).lookingAt() && kind(cell) == Cell.Kind.NUMBER;
    }

    private static boolean joins(Span cell, Span word, boolean aligned) {
        if (JOINT.matcher(word.text()).matches()
                || word.text().startsWith("(")
                || word.text().startsWith("[")) {
            return true;
        }
        if (cell.text().endsWith(",") || !isNumeric(cell)) {
            return aligned
                    ? kind(cell) != Cell.Kind.MISSING || !isNumeric(word)
                    : cell.text().endsWith(",");
        }
        if (SUFFIX.matcher(word.text()).matches()
                || Unit.spelled(CLOSING_COMMA.matcher(word.text()).replaceFirst("")) != null) {
            return true;
        }
        boolean grouped = GROUP_START.matcher(cell.text()).matches()
                && GROUP.matcher(word.text()).matches();
        return aligned && (grouped || kind(word) == Cell.Kind.TEXT);
    }
}

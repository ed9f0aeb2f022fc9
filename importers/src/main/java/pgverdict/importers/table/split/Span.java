package pgverdict.importers.table.split;

import java.util.List;

/** A text and where on its line it stands. */
record Span(String text, int start, int end) {
    Span join(Span next) {
        return new Span(text + " " + next.text, start, next.end);
    }

    /** The gap between the two, or minus their overlap. */
    int distance(Span other) {
        return Math.max(start, other.start) - Math.min(end, other.end);
    }

    /** The index of the column that this overlaps most, or else is nearest to. */
    int nearest(List<Span> columns) {
        int best = 0;
        for (int i = 1; i < columns.size(); i++) {
            best = distance(columns.get(i)) < distance(columns.get(best)) ? i : best;
        }
        return best;
    }

    static List<String> texts(List<Span> spans) {
        return spans.stream().map(Span::text).toList();
    }
}

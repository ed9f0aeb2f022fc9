package pgverdict.importers.table.cells;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a cell holds.
 *
 * @param values one number, or the runs that it lists
 * @param headline the number that stands before a list in brackets, such as the best of them
 * @param spread what follows a ± sign, in the value's unit if it was a percentage
 * @param count from "n=5"
 * @param aside another number in brackets
 * @param baseline true if it says "baseline"
 */
public record Cell(
        Kind kind,
        List<Quantity> values,
        @Nullable Quantity headline,
        @Nullable Quantity spread,
        @Nullable Integer count,
        @Nullable Quantity aside,
        @Nullable PrintedRatio ratio,
        boolean baseline) {
    /** The broad sort of content. */
    public enum Kind {
        MISSING,
        NUMBER,
        RATIO,
        TEXT
    }

    static final Cell MISSING = of(Kind.MISSING, null, false);
    static final Cell TEXT = of(Kind.TEXT, null, false);

    public Cell {
        values = List.copyOf(values);
    }

    static Cell of(Kind kind, @Nullable PrintedRatio ratio, boolean baseline) {
        return new Cell(kind, List.of(), null, null, null, null, ratio, baseline);
    }

    public boolean isNumber() {
        return kind == Kind.NUMBER;
    }

    /** A number or a ratio. */
    public boolean isNumeric() {
        return kind == Kind.NUMBER || kind == Kind.RATIO;
    }

    public @Nullable Unit unit() {
        return values.isEmpty() ? null : values.get(0).unit();
    }
}

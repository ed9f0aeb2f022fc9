package pgverdict.importers.table.runs;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.table.cells.PrintedRatio;

/**
 * A printed ratio, before it is known which numbers it relates.
 *
 * @param series the ratios that were worked out in the same way
 * @param labels of its row and its column
 * @param metric if its row, its heading or its cell says which
 * @param inline true if it shares its cell with a value
 */
record RatioCell(
        Series series,
        Figure.Place place,
        Map<String, String> labels,
        @Nullable String metric,
        boolean inline,
        PrintedRatio ratio) {
    /** A column of ratios, or all the rows of one name. */
    record Series(int column, String title) {}
}

package pgverdict.importers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Dataset;
import pgverdict.importers.input.SourceTexts;
import pgverdict.importers.table.UnderstoodTable;

/**
 * What {@link Importer#open} found.
 *
 * @param dataset if it has no runs, an error among its problems says why and what to do
 * @param tables every table that was met, declined ones too
 * @param layout the pattern that gave labels from paths, be it the study's or a guess; null if paths gave none
 */
public record Opened(
        Dataset dataset,
        List<UnderstoodTable> tables,
        @Nullable String layout,
        SourceTexts texts) {
    public Opened {
        tables = List.copyOf(tables);
    }
}

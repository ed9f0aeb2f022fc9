package pgverdict.importers.study;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Choices;
import pgverdict.importers.Sources;
import pgverdict.importers.input.PastedText;
import pgverdict.importers.table.TableOptions;

/** @deprecated use {@code pgverdict.study.Study}, which also holds the figures; to read, {@link Sources} will do */
@Deprecated
public record Study(
        List<Path> paths,
        List<PastedText> texts,
        TableOptions tables,
        @Nullable String layout,
        Choices choices,
        ChartSettings chart,
        @Nullable Path file) {
    public static final Study EMPTY =
            new Study(List.of(), List.of(), TableOptions.NONE, null, Choices.DEFAULT, ChartSettings.NONE, null);

    public Study {
        paths = List.copyOf(paths);
        texts = List.copyOf(texts);
    }

    public static Study of(List<Path> paths) {
        return EMPTY.withPaths(paths);
    }

    public Sources sources() {
        return new Sources(paths, texts, tables, layout, file);
    }

    public boolean hasSources() {
        return !sources().isEmpty();
    }

    public boolean readsLike(Study other) {
        return sources().readsLike(other.sources());
    }

    /** A second path changes the names of the first one's files, so exclusions and mappings are renamed with them. */
    public Study withPaths(List<Path> value) {
        return with(sources().withPaths(value))
                .withChoices(choices.toBuilder()
                        .exclusions(sources().renamedFor(value, choices.exclusions()))
                        .build());
    }

    public Study withTexts(List<PastedText> value) {
        return with(sources().withTexts(value));
    }

    public Study withPasted(String text) {
        return with(sources().withPasted(text));
    }

    public Study withTables(TableOptions value) {
        return with(sources().withTables(value));
    }

    public Study withMapping(String tableId, List<String> roles) {
        return with(sources().withMapping(tableId, roles));
    }

    public Study withLayout(@Nullable String value) {
        return with(sources().withLayout(value));
    }

    public Study withFile(@Nullable Path value) {
        return with(sources().withListedIn(value));
    }

    public Study withChoices(Choices value) {
        return new Study(paths, texts, tables, layout, value, chart, file);
    }

    public Study withChart(ChartSettings value) {
        return new Study(paths, texts, tables, layout, choices, value, file);
    }

    private Study with(Sources next) {
        return new Study(next.paths(), next.texts(), next.tables(), next.layout(), choices, chart, next.listedIn());
    }
}

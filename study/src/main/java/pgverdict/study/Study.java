package pgverdict.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Choices;
import pgverdict.importers.Sources;
import pgverdict.importers.input.PastedText;
import pgverdict.importers.table.TableOptions;
import pgverdict.reports.chart.FigureSpec;
import pgverdict.reports.post.Post;

/** Everything that the user gave or decided: what to read, how to compare it, and what to publish. */
public record Study(Sources sources, Choices choices, Post post) {
    public static final Study EMPTY = new Study(Sources.NONE, Choices.DEFAULT, Post.DRAFT);

    /** With no saved choices; {@link StudyFile#find} honours those. */
    public static Study of(List<Path> paths) {
        return EMPTY.withPaths(paths);
    }

    public List<Path> paths() {
        return sources.paths();
    }

    public List<PastedText> texts() {
        return sources.texts();
    }

    public TableOptions tables() {
        return sources.tables();
    }

    public @Nullable String layout() {
        return sources.layout();
    }

    /** Where it was loaded from or last saved; null if nowhere. */
    public @Nullable Path file() {
        return sources.listedIn();
    }

    /** What {@code pgverdict chart} draws unless it is told otherwise: the figure called "chart", as format 1 has it. */
    public Optional<FigureSpec> chart() {
        return FormerChart.in(post);
    }

    public boolean hasSources() {
        return !sources.isEmpty();
    }

    public boolean readsLike(Study other) {
        return sources.readsLike(other.sources);
    }

    /** A second path changes the names of the first one's files, so exclusions and mappings are renamed with them. */
    public Study withPaths(List<Path> value) {
        return with(sources.withPaths(value))
                .withChoices(choices.toBuilder()
                        .exclusions(sources.renamedFor(value, choices.exclusions()))
                        .build());
    }

    public Study withTexts(List<PastedText> value) {
        return with(sources.withTexts(value));
    }

    public Study withPasted(String text) {
        return with(sources.withPasted(text));
    }

    public Study withTables(TableOptions value) {
        return with(sources.withTables(value));
    }

    public Study withMapping(String tableId, List<String> roles) {
        return with(sources.withMapping(tableId, roles));
    }

    public Study withLayout(@Nullable String value) {
        return with(sources.withLayout(value));
    }

    public Study withFile(@Nullable Path value) {
        return with(sources.withListedIn(value));
    }

    public Study withChoices(Choices value) {
        return new Study(sources, value, post);
    }

    public Study withPost(Post value) {
        return new Study(sources, choices, value);
    }

    private Study with(Sources next) {
        return new Study(next, choices, post);
    }
}

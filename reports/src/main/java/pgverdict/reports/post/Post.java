package pgverdict.reports.post;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.result.Result;
import pgverdict.reports.chart.ChartKind;
import pgverdict.reports.chart.Charts;
import pgverdict.reports.chart.FigureSpec;
import pgverdict.reports.chart.Styling;
import pgverdict.reports.internal.captions.Subtitles;
import pgverdict.reports.internal.data.ChartData;

/**
 * A study's figures, tables and paragraphs, in the order in which they are published.
 *
 * @param title null to name the sides
 * @param items null until the user has changed the draft
 */
@RecordBuilder
public record Post(
        @Nullable String title, Styling styling, @Nullable List<Item> items) implements PostBuilder.With {
    public static final Post DRAFT = new Post(null, Styling.PLAIN, null);

    /** Refuses a blank or repeated name with an {@code IllegalArgumentException}, whose message is for the user. */
    public Post {
        items = items == null ? null : List.copyOf(items);
        Set<String> names = new HashSet<>();
        for (Item.Named item : named(items == null ? List.of() : items)) {
            if (item.name().isBlank() || !names.add(item.name())) {
                throw new IllegalArgumentException(
                        item.name().isBlank()
                                ? "a figure or a table needs a name"
                                : "two figures or tables are called \"" + item.name() + "\"");
            }
        }
    }

    /** The user's items; or else the draft: the answer, the best figure, the table and the method. */
    public List<Item> itemsFor(Result result) {
        if (items != null) {
            return items;
        }
        FigureSpec best = Charts.best(result).pinnedTo(result);
        return List.of(
                Item.Summary.ANSWER,
                new Item.Figure(best.kind().id(), best),
                new Item.Table("results", FigureSpec.of(ChartKind.RATIO).pinnedTo(result)),
                Item.Summary.METHOD);
    }

    public String titleFor(Result result) {
        ChartData data = new ChartData(result, FigureSpec.of(ChartKind.RATIO), styling, false);
        String sides = new Subtitles(data).sides();
        return title != null ? title : sides.isEmpty() ? data.words().say("post.title") : sides;
    }

    public static List<Item.Named> named(List<Item> items) {
        return items.stream()
                .filter(Item.Named.class::isInstance)
                .map(Item.Named.class::cast)
                .toList();
    }
}

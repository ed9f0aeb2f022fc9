package pgverdict.reports.internal.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import pgverdict.analysis.internal.wording.RankingTable;
import pgverdict.styles.Tone;

/** A table as every page shows it, before layout. */
public record Table(List<Column> columns, List<List<Entry>> rows) {
    /** What a column holds decides its alignment, and where it goes when a narrow page splits the table. */
    public enum Role {
        /** Says which row this is, and is repeated in every part. */
        LABEL,
        FIGURE,
        /** A figure of the test, which moves to a second part. */
        TEST,
        /** Words after the test. */
        REMARK,
        /** Moves before the test does. */
        DETAIL,
        /** The first to move. */
        EXTRA
    }

    public record Column(String title, Role role, boolean numeric) {
        public static final Column MEAN = figure("mean");

        public static Column label(String title, Collection<String> values) {
            return new Column(
                    title, Role.LABEL, values.stream().allMatch(value -> value.isEmpty() || value.matches("\\d+")));
        }

        public static Column figure(String title) {
            return new Column(title, Role.FIGURE, true);
        }

        public static Column test(String title) {
            return new Column(title, Role.TEST, true);
        }

        public static Column extra(String title) {
            return new Column(title, Role.EXTRA, true);
        }

        public static Column remark(String title) {
            return new Column(title, Role.REMARK, false);
        }
    }

    /**
     * One table cell.
     *
     * @param aside follows the text more quietly: a spread, or footnote marks
     */
    public record Entry(String text, String aside, Tone tone) {
        public static final Entry BLANK = of("");

        public static Entry of(String text) {
            return new Entry(text, "", Tone.TEXT);
        }

        public static Entry muted(String text) {
            return new Entry(text, "", Tone.TEXT_MUTED);
        }

        /** A blank would read as "the same as above", so a missing label is a dash. */
        public static Entry label(String value) {
            return value.isEmpty() ? muted("-") : of(value);
        }

        public String whole() {
            return (text + " " + aside).strip();
        }

        public Entry map(UnaryOperator<String> change) {
            return new Entry(change.apply(text), change.apply(aside), tone);
        }
    }

    /** A column and how to fill it. */
    public record Spec<T>(Column column, Function<T, Entry> entry) {}

    /** A row for each item. A column with nothing in it is left out. */
    public static <T> Table of(List<T> items, List<Spec<T>> specs) {
        Table all = new Table(
                specs.stream().map(Spec::column).toList(),
                items.stream()
                        .map(item -> specs.stream()
                                .map(spec -> spec.entry().apply(item))
                                .toList())
                        .toList());
        return all.keep(index ->
                all.rows.stream().anyMatch(row -> !row.get(index).whole().isEmpty()));
    }

    public static Table of(RankingTable ranking) {
        List<Spec<RankingTable.Row>> specs = new ArrayList<>();
        for (RankingTable.Heading heading : ranking.headings()) {
            int index = specs.size();
            specs.add(new Spec<>(
                    new Column(heading.title(), Role.FIGURE, heading.numeric()),
                    row -> Entry.of(row.texts().get(index))));
        }
        return of(ranking.rows(), specs);
    }

    /** Then the last label is the variant; otherwise variants head the columns. */
    public boolean rowForEachVariant() {
        return columns.stream().anyMatch(column -> column.equals(Column.MEAN));
    }

    public Table keep(IntPredicate column) {
        List<Integer> kept =
                IntStream.range(0, columns.size()).filter(column).boxed().toList();
        return new Table(
                kept.stream().map(columns::get).toList(),
                rows.stream().map(row -> kept.stream().map(row::get).toList()).toList());
    }

    public Table map(UnaryOperator<String> change) {
        return new Table(
                columns.stream()
                        .map(column -> new Column(change.apply(column.title()), column.role(), column.numeric()))
                        .toList(),
                rows.stream()
                        .map(row -> row.stream().map(entry -> entry.map(change)).toList())
                        .toList());
    }
}

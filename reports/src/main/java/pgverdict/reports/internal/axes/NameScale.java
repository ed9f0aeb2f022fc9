package pgverdict.reports.internal.axes;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Names at 0, 1, 2 and so on: from the left, or from the top.
 *
 * @param ordered the names are quantities, so a reader can do without some when they crowd
 * @param bestRowHeight for rows that hold more than a mark; 0 leaves it to their names
 * @param values what each name stands for
 * @param notes small print below each row's name; empty for none
 */
public record NameScale(
        String title,
        List<String> names,
        boolean ordered,
        double bestRowHeight,
        List<String> values,
        List<String> notes)
        implements Scale {
    public NameScale(String title, List<String> names, boolean ordered) {
        this(title, names, ordered, 0, names, List.of());
    }

    public static NameScale rows(List<String> names) {
        return new NameScale("", names, false);
    }

    public NameScale withRowHeight(double pixels) {
        return new NameScale(title, names, ordered, pixels, values, notes);
    }

    @Override
    public NameScale titled(String text) {
        return new NameScale(text, names, ordered, bestRowHeight, values, notes);
    }

    @Override
    public OptionalDouble find(String text) {
        return IntStream.of(values.indexOf(text), names.indexOf(text))
                .filter(index -> index >= 0)
                .asDoubleStream()
                .findFirst();
    }

    @Override
    public double min() {
        return -0.5;
    }

    @Override
    public double max() {
        return names.size() - 0.5;
    }
}

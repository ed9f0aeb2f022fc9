package pgverdict.reports.chart;

import java.util.List;

/**
 * Names at 0, 1, 2 and so on: from the left, or from the top.
 *
 * @param ordered the names are quantities, so a reader can do without some when they crowd
 * @param bestRowHeight for rows that hold more than a mark; 0 leaves it to their names
 */
record NameScale(String title, List<String> names, boolean ordered, double bestRowHeight) implements Scale {
    NameScale(String title, List<String> names, boolean ordered) {
        this(title, names, ordered, 0);
    }

    static NameScale rows(List<String> names) {
        return new NameScale("", names, false);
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

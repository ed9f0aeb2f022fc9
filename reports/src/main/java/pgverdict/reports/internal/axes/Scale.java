package pgverdict.reports.internal.axes;

import java.util.OptionalDouble;

/** One axis of a panel. */
public sealed interface Scale permits NameScale, NumberScale {
    String title();

    double min();

    double max();

    /** Where a value lies, from 0 to 1. */
    default double share(double value) {
        return (value - min()) / (max() - min());
    }

    default boolean contains(double value) {
        return min() <= value && value <= max();
    }

    /** The place that a user means by a text; empty if the axis has none such. */
    OptionalDouble find(String text);

    Scale titled(String text);
}

package pgverdict.reports.chart;

/** One axis of a panel. */
sealed interface Scale permits NameScale, NumberScale {
    String title();

    double min();

    double max();
}

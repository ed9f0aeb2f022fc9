/**
 * Step 3 of a chart: a figure gets its size, and is painted. Start at {@code Drawing}.
 */
package pgverdict.reports.internal.layout;

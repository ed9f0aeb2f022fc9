/**
 * Step 1 of a chart: the part of a result that it shows, dealt out to axis, series and panels, with names and colours.
 * Start at {@code ChartData}.
 */
package pgverdict.reports.internal.data;

/**
 * What other programs use to draw: a {@link pgverdict.reports.chart.FigureSpec} and a result go into {@link
 * pgverdict.reports.chart.Charts}, and a chart comes out. The work is done in {@code reports.internal}.
 */
package pgverdict.reports.chart;

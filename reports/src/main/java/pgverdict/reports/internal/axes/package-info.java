/**
 * Axes, and the round values and dates that mark them.
 */
package pgverdict.reports.internal.axes;

/**
 * A table before it is laid out, for reports, posts and the window.
 */
package pgverdict.reports.internal.table;

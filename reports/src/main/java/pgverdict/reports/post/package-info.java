/**
 * What a study publishes: its figures, tables and paragraphs. {@code reports.text.PostExport} writes them.
 */
package pgverdict.reports.post;

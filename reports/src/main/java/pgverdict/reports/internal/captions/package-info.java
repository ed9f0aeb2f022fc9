/**
 * A chart's sentences: title, subtitle, fine print and alt text.
 */
package pgverdict.reports.internal.captions;

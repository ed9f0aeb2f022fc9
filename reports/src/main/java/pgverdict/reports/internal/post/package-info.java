/**
 * A post's parts before they are written to a page.
 */
package pgverdict.reports.internal.post;

/**
 * Words and numbers in a study's language.
 */
package pgverdict.reports.internal.words;

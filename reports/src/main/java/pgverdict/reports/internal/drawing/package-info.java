/**
 * The pen, and the type, symbols and marks that every chart shares.
 */
package pgverdict.reports.internal.drawing;

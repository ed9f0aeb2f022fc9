/**
 * What the user gave and decided, and its file. Start at {@link pgverdict.study.Study}.
 */
package pgverdict.study;

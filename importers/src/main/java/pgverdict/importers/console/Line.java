package pgverdict.importers.console;

/**
 * A line of a tool's output, or of the text around it.
 *
 * @param number in the file, from 1; the cells of one table row share it
 */
public record Line(int number, String text) {}

package pgverdict.importers.table.grid;

import java.util.List;

/**
 * The text around a table, which may name its metric or its variant.
 *
 * @param sections the titles of the sections that it stands in, outermost first
 * @param above the lines of the paragraph just above it
 * @param below the paragraph just below it, unless that leads to another table
 * @param earlier the last few paragraphs before it
 * @param quoted true if a reply quotes it
 * @param alone true if the file holds little else
 */
public record Context(
        List<String> sections, List<String> above, String below, String earlier, boolean quoted, boolean alone) {
    public Context {
        sections = List.copyOf(sections);
        above = List.copyOf(above);
    }

    /** For a table that is a whole file, or a whole sheet. */
    public static Context filling(List<String> sections) {
        return new Context(sections, List.of(), "", "", false, true);
    }

    /** The nearest text above the table. */
    public String caption() {
        if (!above.isEmpty()) {
            return String.join(" ", above);
        }
        return sections.isEmpty() ? "" : sections.get(sections.size() - 1);
    }

    public Context withAbove(List<String> lines) {
        return new Context(sections, lines, below, earlier, quoted, alone);
    }
}

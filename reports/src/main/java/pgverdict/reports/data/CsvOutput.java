package pgverdict.reports.data;

import java.util.Collection;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.NaturalOrder;
import pgverdict.reports.Printable;

/** Fields and rows by RFC 4180, but for plain line feeds. No text can start a spreadsheet's formula. */
final class CsvOutput {
    private static final String FORMULA_STARTS = "=+-@";

    private final StringBuilder csv = new StringBuilder();
    private boolean rowStarted;

    /** The header of a label whose own name another column has. */
    static String labelHeader(String label, Collection<String> taken) {
        return taken.contains(label) ? "label." + label : label;
    }

    CsvOutput text(String value) {
        String text = Printable.line(value);
        String start = text.stripLeading();
        if (!start.isEmpty()
                && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0
                && NaturalOrder.number(text).isEmpty()) {
            text = "'" + text;
        }
        // A semicolon splits fields in much of Europe, and what follows it could be a formula.
        boolean quoted = !text.equals(text.strip()) || text.chars().anyMatch(c -> c == ',' || c == '"' || c == ';');
        return field(quoted ? '"' + text.replace("\"", "\"\"") + '"' : text);
    }

    CsvOutput number(@Nullable Number value) {
        return field(
                value == null || !Double.isFinite(value.doubleValue()) ? "" : ExactNumbers.print(value.doubleValue()));
    }

    CsvOutput blanks(int count) {
        for (int i = 0; i < count; i++) {
            field("");
        }
        return this;
    }

    void endRow() {
        csv.append('\n');
        rowStarted = false;
    }

    @Override
    public String toString() {
        return csv.toString();
    }

    private CsvOutput field(String text) {
        csv.append(rowStarted ? "," : "").append(text);
        rowStarted = true;
        return this;
    }
}

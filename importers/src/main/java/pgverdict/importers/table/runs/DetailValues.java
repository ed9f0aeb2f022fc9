package pgverdict.importers.table.runs;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pgverdict.analysis.model.Details;
import pgverdict.importers.table.cells.Cell;
import pgverdict.importers.table.cells.Cells;
import pgverdict.importers.table.cells.NumberStyle;
import pgverdict.importers.table.cells.Unit;

/** Spells the details that the analysis understands in the way that it expects. Any other text stays as it is. */
final class DetailValues {
    private static final Pattern LAST_WORD = Pattern.compile("(\\p{L}+)\\W*$");
    private static final Pattern TIME =
            Pattern.compile("(\\d{4})[-/](\\d\\d)[-/](\\d\\d)[T ](\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?) ?(.*)");

    private DetailValues() {}

    static String of(String name, String heading, String text) {
        return switch (name) {
            case Details.DURATION_S, Details.ELAPSED_S -> seconds(heading, text.replaceFirst("(?<=\\d) ?m$", " min"));
            case Details.START_TIME -> instant(text);
            case Details.THREADS, Details.FAILED, Details.SKIPPED, Details.RETRIED ->
                text.matches("\\d{1,3}(?:[, ]\\d{3})+") ? text.replaceAll("\\D", "") : text;
            default -> text;
        };
    }

    private static String seconds(String heading, String text) {
        Cell cell = Cells.read(text, NumberStyle.ANY);
        Matcher word = LAST_WORD.matcher(heading);
        Unit unit = cell.unit() == null && word.find() ? Unit.spelled(word.group(1)) : cell.unit();
        if (cell.values().size() != 1 || (unit != null && unit.dimension() != Unit.Dimension.TIME)) {
            return text;
        }
        BigDecimal factor = unit == null
                ? BigDecimal.ONE
                : BigDecimal.valueOf(unit.factor()).movePointLeft(3);
        return BigDecimal.valueOf(cell.values().get(0).value())
                .multiply(factor)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String instant(String text) {
        if (text.matches("1\\d{9}(?:\\.\\d+)?|1\\d{12}")) {
            BigDecimal number = new BigDecimal(text);
            return Instant.ofEpochMilli(number.movePointRight(text.matches("\\d{13}") ? 0 : 3)
                            .longValue())
                    .toString();
        }
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            return text;
        }
        try {
            LocalDateTime local = LocalDateTime.parse(
                    time.group(1) + "-" + time.group(2) + "-" + time.group(3) + "T" + time.group(4));
            ZoneOffset zone = time.group(5).matches("|UTC|GMT") ? ZoneOffset.UTC : ZoneOffset.of(time.group(5));
            return OffsetDateTime.of(local, zone).toInstant().toString();
        } catch (DateTimeException unknownForm) {
            return text;
        }
    }
}

package pgverdict.importers.pgbench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Script;
import pgverdict.importers.console.Numbers;
import pgverdict.importers.input.Passwords;

/** What a summary says about one script: its share, its latency and its statements. */
final class ScriptBlock {
    private static final Pattern STATEMENT = Pattern.compile("(\\d{1,12}\\.\\d{3,6})\\s+(.*)");
    private static final Pattern COUNT = Pattern.compile("(\\d{1,18})(?:\\s+(.*))?");

    /** As printed; empty where pgbench names none. */
    final String name;

    long weight = 1;

    private final Map<String, Double> metrics = new LinkedHashMap<>();
    private final List<Script.Statement> statements = new ArrayList<>();

    ScriptBlock(String name) {
        this.name = name;
    }

    /** Takes a line of the block, without its dash; false if it is none. */
    boolean accept(String text) {
        Field.Found found = Field.in(text);
        if (text.startsWith("weight")) {
            BigDecimal printed = Numbers.after(text, "weight:");
            if (printed == null) {
                printed = Numbers.after(text, "weight =");
            }
            weight = printed == null ? 1 : printed.longValue();
            return printed != null;
        }
        if (text.contains(" transactions (") && Numbers.at(text, 0) != null) {
            // From 18 on this count holds failures too, and the next line corrects it.
            put(Metrics.TRANSACTIONS, Numbers.at(text, 0));
            put(Metrics.TPS, Numbers.after(text, "tps ="));
            return true;
        }
        if (found == null || !found.prefix().isEmpty() || !found.field().isSummary()) {
            return false;
        }
        BigDecimal number = Numbers.at(found.value(), 0);
        switch (found.field()) {
            case PROCESSED -> {
                put(Metrics.TRANSACTIONS, number);
                put(Metrics.TPS, Numbers.after(text, "tps ="));
            }
            case LATENCY -> put(Metrics.LATENCY_AVG_MS, number);
            case FAILED -> put(Details.FAILED, number);
            case RETRIED -> put(Details.RETRIED, number);
            case SKIPPED -> put(Details.SKIPPED, number);
            default -> {
                return found.field().compareTo(Field.PROCESSED) > 0
                        && found.field().compareTo(Field.LAG) < 0;
            }
        }
        return true;
    }

    /** Takes a row of the {@code -r} table, which has {@code counts} columns between latency and text. */
    boolean acceptStatement(String row, int counts) {
        Matcher statement = STATEMENT.matcher(row);
        if (!statement.matches()) {
            return false;
        }
        String text = statement.group(2);
        long[] values = new long[2];
        for (int i = 0; i < counts; i++) {
            Matcher count = COUNT.matcher(text);
            if (!count.matches()) {
                return false;
            }
            values[i] = Long.parseLong(count.group(1));
            text = Objects.requireNonNullElse(count.group(2), "");
        }
        statements.add(new Script.Statement(
                Passwords.redact(text), Double.parseDouble(statement.group(1)), values[0], values[1]));
        return true;
    }

    boolean hasStatements() {
        return !statements.isEmpty();
    }

    Script toScript(String shownName) {
        return new Script(Passwords.redact(shownName), metrics, statements);
    }

    private void put(String metric, @Nullable BigDecimal value) {
        if (value != null) {
            metrics.put(metric, value.doubleValue());
        }
    }
}

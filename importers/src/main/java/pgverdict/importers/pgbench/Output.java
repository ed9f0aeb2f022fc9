package pgverdict.importers.pgbench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Source;
import pgverdict.importers.console.Numbers;

/** What one call of pgbench printed, as it is collected line by line and then joined with its other files. */
final class Output {
    final String path;
    final List<String> above;
    final List<ScriptBlock> scripts = new ArrayList<>();
    final List<Source> otherSources = new ArrayList<>(0);
    ProgressLines progress = new ProgressLines();

    @Nullable
    CommandLine command;

    @Nullable
    String abortReason;

    String prefix = "";
    int firstLine;
    int summaryLine;

    private final Map<Field, String> values = new EnumMap<>(Field.class);
    private @Nullable Field last;

    Output(String path, List<String> above) {
        this.path = path;
        this.above = above;
    }

    void put(Field.Found found, int line) {
        values.put(found.field(), found.value());
        last = found.field();
        if (found.field().isSummary()) {
            prefix = found.prefix();
            summaryLine = summaryLine == 0 ? line : summaryLine;
        }
    }

    /** Whether a line of this kind can still follow. One that cannot starts the next output. */
    boolean awaits(Field field) {
        return last == null || field.compareTo(last) > 0;
    }

    boolean has(Field field) {
        return values.containsKey(field);
    }

    String text(Field field) {
        return values.getOrDefault(field, "");
    }

    @Nullable
    BigDecimal number(Field field) {
        String text = text(field);
        int end = Numbers.digitsEnd(text, 0);
        // Some builds print their locale's decimal comma. Counts have no fraction, so there it groups thousands.
        if (text.startsWith(",", end) && Numbers.digitsEnd(text, end + 1) > end + 1) {
            boolean fraction = field.compareTo(Field.LATENCY) >= 0 && text.indexOf('.') < 0;
            return Numbers.at(text.replace(",", fraction ? "." : ""), 0);
        }
        return Numbers.at(text, 0);
    }

    /** 0 when it was not printed. */
    long count(Field field) {
        BigDecimal number = number(field);
        return number == null ? 0 : number.longValue();
    }

    boolean hasSummary() {
        return summaryLine > 0;
    }

    boolean hasResult() {
        return number(Field.TPS) != null || number(Field.TPS_INCLUDING) != null;
    }

    Source source() {
        return new Source(path, hasSummary() ? summaryLine : firstLine);
    }

    /** Of the whole run, as near as the summary tells: up to 13 that includes connecting. NaN if unknown. */
    double elapsedSeconds() {
        BigDecimal tps = has(Field.TPS_INCLUDING) ? number(Field.TPS_INCLUDING) : number(Field.TPS);
        long processed = count(Field.PROCESSED);
        return tps == null || tps.signum() == 0 || processed == 0 ? Double.NaN : processed / tps.doubleValue();
    }

    /** 9.6 and 10 count skipped transactions as processed. Only they print this pair of wordings. */
    boolean countsSkipped() {
        return count(Field.SKIPPED) > 0
                && count(Field.SKIPPED) <= count(Field.PROCESSED)
                && has(Field.LATE)
                && !text(Field.LATE).contains("/")
                && (text(Field.TYPE).startsWith("<") || !scripts.isEmpty());
    }

    long successes() {
        return count(Field.PROCESSED) - (countsSkipped() ? count(Field.SKIPPED) : 0);
    }

    /** Takes over what the same call wrote to stderr. */
    void absorb(Output stderr) {
        progress = stderr.progress;
        abortReason = abortReason == null ? stderr.abortReason : abortReason;
        stderr.progress = new ProgressLines();
        stderr.abortReason = null;
        if (!stderr.path.equals(path)) {
            otherSources.add(stderr.source());
        }
    }
}

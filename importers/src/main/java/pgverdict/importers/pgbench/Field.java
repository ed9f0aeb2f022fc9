package pgverdict.importers.pgbench;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.console.Numbers;

/** The kinds of line that pgbench prints, in the order that it prints them. */
enum Field {
    BANNER("pgbench (", Value.VERSION),
    VACUUM("starting vacuum", Value.ANY),
    PROGRESS("progress", Value.PROGRESS),
    TYPE("transaction type", Value.TEXT),
    SCALE("scaling factor", Value.NUMBER),
    PARTITION_METHOD("partition method", Value.TEXT),
    PARTITIONS("partitions", Value.NUMBER),
    MODE("query mode", Value.TEXT),
    CLIENTS("number of clients", Value.NUMBER),
    THREADS("number of threads", Value.NUMBER),
    MAX_TRIES("maximum number of tries", Value.NUMBER),
    PER_CLIENT("number of transactions per client", Value.NUMBER),
    DURATION("duration", Value.SECONDS),
    PROCESSED("number of transactions actually processed", Value.NUMBER),
    FAILED("number of failed transactions", Value.NUMBER),
    SERIALIZATION_FAILURES("number of serialization failures", Value.NUMBER),
    DEADLOCK_FAILURES("number of deadlock failures", Value.NUMBER),
    OTHER_FAILURES("number of other failures", Value.NUMBER),
    RETRIED("number of transactions retried", Value.NUMBER),
    RETRIES("total number of retries", Value.NUMBER),
    SKIPPED("number of transactions skipped", Value.NUMBER),
    LATE("number of transactions above the ", Value.ANY),
    LATENCY("latency average", Value.TEXT),
    STDDEV("latency stddev", Value.TEXT),
    LAG("rate limit schedule lag", Value.TEXT),
    CONNECTION_TIME("initial connection time", Value.TEXT),
    RECONNECTION_TIME("average connection time", Value.TEXT),
    TPS_INCLUDING("tps", Value.TPS_INCLUDING),
    TPS("tps", Value.TPS),
    SCRIPT("SQL script ", Value.SCRIPT),
    SCRIPT_STATISTICS("script statistics", Value.TEXT),
    STATEMENTS("statement latencies in milliseconds", Value.ANY),
    RUN_ABORTED("Run was aborted", Value.ANY),
    CLIENT_ABORTED("client ", Value.ABORT),
    OLD_CLIENT_ABORTED("Client ", Value.ABORT);

    private static final Field[][] BY_INITIAL = new Field[128][0];

    static {
        for (Field field : values()) {
            char initial = field.phrase.charAt(0);
            BY_INITIAL[initial] = Arrays.copyOf(BY_INITIAL[initial], BY_INITIAL[initial].length + 1);
            BY_INITIAL[initial][BY_INITIAL[initial].length - 1] = field;
        }
    }

    private final String phrase;
    private final Value value;

    Field(String phrase, Value value) {
        this.phrase = phrase;
        this.value = value;
    }

    /** A line of some kind: what precedes the phrase, and what follows it and its colon or equals sign. */
    record Found(Field field, String prefix, String value) {}

    private enum Value {
        ANY,
        VERSION,
        SCRIPT,
        ABORT,
        TEXT,
        NUMBER,
        SECONDS,
        PROGRESS,
        TPS,
        TPS_INCLUDING
    }

    boolean isSummary() {
        return compareTo(TYPE) >= 0 && compareTo(TPS) <= 0;
    }

    /** Looks at the start of every word, since anything may precede pgbench's own text. */
    static @Nullable Found in(String line) {
        char previous = ' ';
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            boolean escaped = previous == 'n' && at > 1 && line.charAt(at - 2) == '\\';
            if (c < BY_INITIAL.length && (escaped || !(Character.isLetter(previous) || previous == '_'))) {
                for (Field field : BY_INITIAL[c]) {
                    String value =
                            line.startsWith(field.phrase, at) ? field.valueAt(line, at + field.phrase.length()) : null;
                    if (value != null) {
                        return new Found(field, line.substring(0, at), value);
                    }
                }
            }
            previous = c;
        }
        return null;
    }

    private @Nullable String valueAt(String line, int from) {
        String rest = line.substring(from).strip();
        if (value.compareTo(Value.TEXT) >= 0) {
            if (!rest.startsWith(":") && !rest.startsWith("=")) {
                return null;
            }
            rest = rest.substring(1).strip();
        }
        return accepts(rest) ? rest : null;
    }

    private boolean accepts(String rest) {
        int digits = Numbers.digitsEnd(rest, 0);
        return switch (value) {
            case ANY, TEXT -> true;
            case VERSION -> digits > 0 && rest.indexOf(')') > 0;
            case SCRIPT -> digits > 0 && rest.startsWith(":", digits);
            case ABORT -> digits > 0 && isAbort(rest.substring(digits));
            case NUMBER -> digits > 0;
            case SECONDS -> digits > 0 && rest.startsWith(" s", digits) && !rest.startsWith(" se", digits);
            case PROGRESS -> digits > 0 && rest.contains(" s, ") && rest.contains(" tps");
            case TPS_INCLUDING -> wording(rest).startsWith("(inclu") && !rest.contains("(including r");
            case TPS -> isResult(rest);
        };
    }

    private static boolean isAbort(String rest) {
        return rest.startsWith(" aborted") || (rest.startsWith(" script ") && rest.contains(" aborted"));
    }

    /** People write "tps = 1200" too; pgbench adds its wording, and prints six decimals. */
    private static boolean isResult(String rest) {
        String wording = wording(rest);
        int point = Numbers.digitsEnd(rest, 0);
        return wording.startsWith("(exclu")
                || wording.startsWith("(without")
                || wording.startsWith("(inclu")
                || (point > 0
                        && rest.startsWith(".", point)
                        && Numbers.digitsEnd(rest, point + 1) == point + 7
                        && !rest.startsWith(")", point + 7));
    }

    private static String wording(String rest) {
        int open = rest.indexOf('(');
        return open < 0 || open > 30 ? "" : rest.substring(open);
    }
}

package pgverdict.importers.table.words;

import java.util.Locale;
import java.util.regex.Pattern;

/** The words by which people name variants, workloads and special rows. */
public final class Words {
    private static final Pattern BASELINE = anyOf("baseline|base|master|main|head|unpatched|vanilla|stock|defaults?"
            + "|before|prev|previous|old|original|orig|upstream|mainline|trunk|control|without|w/o|off|disabled|no(?=[-_ ]\\p{L})"
            + "|было|до|vorher|antes|avant");
    private static final Pattern CANDIDATE = anyOf(
            "patch(?:ed|es|set)?\\d*|after|post|new|tuned|optimi[sz]ed|fix(?:ed)?"
                    + "|candidate|pr|branch|with|on|enabled|v\\d+|pg ?\\d+|postgres(?:ql)? ?\\d+|стало|после|nachher|depois|après");
    private static final Pattern WORKLOAD = anyOf("r[ow]|r/[ow]|reads?|writes?|read[-_ ]?only|read[-_ /]?write"
            + "|write[-_ ]?only|selects?(?:[-_ ]only)?|inserts?|updates?|deletes?|simple[-_ ]update|tpc-?[bch](?:-like)?|mixed"
            + "|oltp\\w*|pgbench|q\\d+|query ?\\d+");
    private static final Pattern WARM_UP =
            Pattern.compile("(?i)\\(?(?:warm[-_ ]?up|прогрев)(?:[-_ ]?(?:run|\\d+))*\\)?");
    private static final Pattern SAYS_WARM_UP = Pattern.compile("(?i)[-_ ,]*\\(?warm[-_ ]?up\\)?$");
    private static final Pattern SETTING = Pattern.compile(
            "(?i)(?:shared|max|min|wal|work|maintenance|effective|checkpoint"
                    + "|autovacuum|synchronous|random|seq|bgwriter|huge|full|default|io|temp|commit|log|innodb)_[a-z_]+|fsync|jit");
    private static final Pattern BASELINE_MARK =
            Pattern.compile("(?i)(?<=\\S) ?[(\\[](?:baseline|base|ref|reference)[)\\]]");
    private static final Pattern NOT_ALPHANUMERIC = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Words() {}

    /** Matches any of the alternatives as whole words, where an underscore also ends a word. */
    static Pattern anyOf(String alternatives) {
        return Pattern.compile("(?iu)(?<![\\p{L}\\p{N}])(?:" + alternatives + ")(?![\\p{L}\\p{N}])");
    }

    public static boolean suggestsBaseline(String text) {
        return BASELINE.matcher(text).find();
    }

    public static boolean suggestsVariant(String text) {
        return suggestsBaseline(text) || CANDIDATE.matcher(text).find();
    }

    public static boolean suggestsWorkload(String text) {
        return WORKLOAD.matcher(text).find();
    }

    public static boolean isWarmUp(String text) {
        return WARM_UP.matcher(text).matches();
    }

    /** The text without a closing "(warm-up)". */
    public static String withoutWarmUp(String text) {
        return text.matches("(?i).*(?:no|without|with|after)[-_ ]warm.*")
                ? text
                : SAYS_WARM_UP.matcher(text).replaceFirst("");
    }

    /** The text without "(baseline)", unless that is all of it. */
    public static String withoutBaselineMark(String text) {
        return BASELINE_MARK.matcher(text).replaceFirst("");
    }

    public static boolean marksBaseline(String text) {
        return BASELINE_MARK.matcher(text).find();
    }

    /** Words that make another metric of "TPS": "per core", "including connections", "expected". */
    public static boolean qualifiesMetric(String words) {
        return makesRate(words) || words.matches("(?i)\\(?(?:incl|target|expected|theoretical|ideal|limit).*");
    }

    public static boolean makesRate(String words) {
        return words.matches("(?i)per[-_ ].*");
    }

    /** Whether it heads the number of runs. */
    public static boolean isCount(String text) {
        return text.matches("(?i)n|(?:n|num|number of|no\\.? of|#)[_ ]?(?:runs|samples|reps)");
    }

    /** {@code wal_level} is one; {@code wal_bytes} and {@code max_latency} are measured. */
    public static boolean isSetting(String text) {
        return SETTING.matcher(text).matches()
                && !text.matches("(?i).*_(?:bytes|fpi|records|tps|qps|lat|latency|[kmg]b|ms)(?:_.*)?");
    }

    /** A text as the name of a label or a metric: {@code DB size} is {@code db_size}. */
    public static String name(String text) {
        String name = NOT_ALPHANUMERIC.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("_");
        return name.replaceAll("^_|_$", "");
    }
}

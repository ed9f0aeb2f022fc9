package pgverdict.importers.layout;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import pgverdict.analysis.model.Labels;

/** What the words that people put in paths tend to mean. */
final class Vocabulary {
    /** The {@link #likenessToVariants} of words that hint at nothing. */
    static final int PLAIN_WORDS = 20;

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+");

    private static final Map<String, Set<String>> KEYS_OF_LABEL = Map.of(
            Labels.SCALE, set("s sf scale scaling scalefactor scale_factor scaling_factor wh warehouse warehouses"),
            Labels.CLIENTS, set("c cl client clients conn conns connections users vu vus vusers terminals"),
            Labels.RATE, set("rate"));
    private static final Set<String> REPEAT = set("run runs r rep reps repeat repetition it iter iteration i try trial"
            + " attempt round pass sample take loop seed block lauf");
    private static final Set<String> ORDINAL = set("first second third fourth fifth sixth one two three four five six");

    /** Words that say "this is a result" and nothing about which. */
    private static final Set<String> NEUTRAL = set("out output outputs result results res log logs bench benchmark"
            + " benchmarks pgbench sysbench hammerdb benchbase test tests data raw summary stdout report perf txt");

    private static final Set<String> VARIANT = set("variant branch version ver build commit config cfg conf setup patch"
            + " patches pg postgres postgresql v rel release kernel exp experiment scenario case option step");

    /** Settings that are swept through 1, 2, 3, and so would pass for a counter. */
    private static final Set<String> SETTING = set("j jobs thread threads t w worker workers parallel replica replicas"
            + " standby standbys node nodes host server machine shard shards part partitions level lvl size batch cpu"
            + " cpus core cores vcpu socket sockets numa index indexes tables depth factor raid disk disks concurrency"
            + " pool q query o mode delay gather");

    private static final Set<String> BASELINE =
            set("baseline base master main head unpatched patched vanilla stock default before after prev old control");
    private static final Set<String> SWITCH = set("on off yes no true false enabled disabled with without");
    private static final Set<String> WORKLOAD = set("ro rw wo read write readonly readwrite select update insert delete"
            + " upsert tpcb tpcc tpch tpc oltp ycsb mixed skewed");
    private static final Pattern VERSION =
            Pattern.compile("(?i)(v|pg|postgres(ql)?|rel)[-_]?\\d.*|\\d+(\\.\\d+)+\\w*|[0-9a-f]{7,40}");

    private Vocabulary() {}

    /** Scale, clients or rate. */
    static boolean isQuantity(String label) {
        return KEYS_OF_LABEL.containsKey(label);
    }

    static Optional<String> quantityOfKey(String key) {
        return KEYS_OF_LABEL.entrySet().stream()
                .filter(entry -> entry.getValue().contains(lower(key)))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    static boolean isRepeatKey(String key) {
        return REPEAT.contains(lower(key));
    }

    static boolean isOrdinal(String word) {
        return ORDINAL.contains(lower(word));
    }

    static boolean isNeutral(String word) {
        return NEUTRAL.contains(lower(word));
    }

    static boolean isVariantKey(String key) {
        return VARIANT.contains(lower(key));
    }

    /** Whether the number after this word names a set-up, and so is no counter. */
    static boolean isSetUpKey(String key) {
        return isVariantKey(key)
                || SETTING.contains(lower(key))
                || quantityOfKey(key).isPresent();
    }

    static boolean isSwitch(String value) {
        return SWITCH.contains(lower(value));
    }

    static boolean isVersion(String value) {
        return VERSION.matcher(value).matches();
    }

    static boolean namesAWorkload(String value) {
        return words(value).stream().anyMatch(WORKLOAD::contains) && !namesASide(value);
    }

    /** How much these values sound like the sides of a comparison, from 0 to 100. */
    static int likenessToVariants(Collection<String> values) {
        if (values.stream().anyMatch(Vocabulary::namesASide)) {
            // Many a setting has a "default", so master against patched comes first.
            return values.stream()
                            .filter(Vocabulary::namesASide)
                            .allMatch(value -> lower(value).contains("default"))
                    ? 90
                    : 100;
        }
        if (values.stream().anyMatch(value -> words(value).stream().anyMatch(SWITCH::contains))
                || values.stream().anyMatch(value -> values.contains("no" + value))) {
            return 70;
        }
        if (values.stream().allMatch(Vocabulary::isVersion)) {
            return 50;
        }
        return values.stream().allMatch(value -> value.isEmpty() || Character.isDigit(value.charAt(0)))
                ? 0
                : PLAIN_WORDS;
    }

    private static boolean namesASide(String value) {
        return words(value).stream().anyMatch(BASELINE::contains);
    }

    private static List<String> words(String value) {
        return WORD_BREAK.splitAsStream(lower(value)).toList();
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static Set<String> set(String words) {
        return Set.of(words.split(" ", -1));
    }
}

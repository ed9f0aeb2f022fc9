package pgverdict.importers.table.words;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;

/** The headings of columns that hold no measurements, under the many names that people give them. */
public final class ColumnNames {
    private static final Map<String, String> LABELS = new HashMap<>();
    private static final Map<String, String> DETAILS = new HashMap<>();
    private static final Set<String> VARIANTS = names(
            "version build branch patch config configuration conf kernel system"
                    + " target engine setup set_up step label series implementation impl binary release server database db"
                    + " candidate treatment arm code pg_version postgres postgresql postgres_version postgresql_version variante");
    private static final Set<String> REMARKS = names(
            "note notes comment comments remark remarks description observation"
                    + " observations verdict winner significance significant conclusion interpretation findings result outcome");
    private static final Set<String> IDENTIFIERS = names(
            "id run_id uuid file filename file_name log logs log_dir logdir"
                    + " log_file logfile dir directory folder path source url link pid seed end end_time finished job_id");
    private static final Set<String> EQUIPMENT = names(
            "cpu cpus cores vcpu vcpus ram memory disk storage port price cost" + " size rows count year sockets");

    static {
        put(LABELS, Labels.VARIANT, "variant");
        put(
                LABELS,
                Labels.WORKLOAD,
                "workload suite test tests benchmark bench script query test_case testcase test_name"
                        + " test_type case scenario operation transaction_type");
        put(LABELS, Labels.SCALE, "scale scales sf scale_factor scalefactor scaling scaling_factor warehouses wh");
        put(
                LABELS,
                Labels.CLIENTS,
                "clients client c connections connection conns conn concurrency users vu vus vusers"
                        + " virtual_users terminals sessions backends client_count nclients clientes conexões клиенты клиентов");
        put(LABELS, Labels.MODE, "mode protocol query_mode");
        put(LABELS, Labels.RATE, "rate target_rate rate_limit target_tps offered_load offered_tps");
        put(
                LABELS,
                Labels.RUN,
                "run iteration iter trial rep repeat repetition attempt round pass sample try run_no"
                        + " run_number run_nr lauf прогон");
        put(LABELS, Labels.BLOCK, "block pair");
        put(DETAILS, Details.THREADS, "threads thread jobs j nthreads thread_count thds");
        put(
                DETAILS,
                Details.DURATION_S,
                "duration duration_s duration_sec duration_secs duration_seconds duration_min"
                        + " seconds secs run_length dauer");
        put(DETAILS, Details.ELAPSED_S, "elapsed_s");
        put(DETAILS, Details.START_TIME, "start start_time started started_at timestamp date datetime ts when");
        put(DETAILS, Details.FAILED, "failed failures errors failed_transactions");
        put(DETAILS, Details.SKIPPED, "skipped");
        put(DETAILS, Details.RETRIED, "retried");
    }

    private ColumnNames() {}

    private static Set<String> names(String list) {
        return Set.of(list.split(" ", -1));
    }

    private static void put(Map<String, String> map, String name, String spellings) {
        names(spellings).forEach(spelling -> map.put(spelling, name));
    }

    private static String key(String heading) {
        String bare = heading.replaceAll("(?<=\\S) ?\\([^)]*\\)", "").replaceAll("(?<=[a-z])(?=[A-Z][a-z])", " ");
        return Words.name(bare)
                .replaceFirst("^(?:number_of|num_of|no_of|nr_of|num|nr|no|n|of|concurrent|pgbench)_", "");
    }

    /** The canonical label that a heading names, if any. */
    public static @Nullable String label(String heading) {
        String key = key(heading);
        boolean clientsAndThreads = key.matches("(?:clients?|c|connections)_(?:threads?|jobs|j)");
        return clientsAndThreads ? Labels.CLIENTS : LABELS.get(key);
    }

    public static @Nullable String detail(String heading) {
        return DETAILS.get(key(heading));
    }

    /** Whether the label's values are numbers, which may then head the columns. */
    public static boolean isCounted(@Nullable String label) {
        return Labels.CLIENTS.equals(label)
                || Labels.SCALE.equals(label)
                || Labels.RATE.equals(label)
                || Labels.RUN.equals(label);
    }

    /** The numeric label that a heading names, where threads stand for clients as they do in sysbench. */
    public static @Nullable String countedLabel(String heading) {
        String label = Details.THREADS.equals(detail(heading)) ? Labels.CLIENTS : label(heading);
        return isCounted(label) ? label : null;
    }

    /** As {@link #countedLabel}, for a corner that names both ways: "Client count / Patch". */
    public static @Nullable String countedLabelInCorner(String corner) {
        return Pattern.compile("[\\\\/]")
                .splitAsStream(corner)
                .map(ColumnNames::countedLabel)
                .filter(Objects::nonNull)
                .reduce((a, b) -> b)
                .orElse(null);
    }

    public static boolean suggestsVariant(String heading) {
        return VARIANTS.contains(key(heading));
    }

    public static boolean isRemark(String heading) {
        return REMARKS.contains(key(heading));
    }

    public static boolean isIdentifier(String heading) {
        return IDENTIFIERS.contains(key(heading)) || heading.equals("#") || heading.equalsIgnoreCase("no.");
    }

    /** The size of the data is a condition of a test, and seldom what it compares. */
    public static boolean isDataSize(String heading) {
        return key(heading).matches("(?:db|data|dataset|database|table)_?size|size|rows|dataset|data_set");
    }

    public static boolean isEquipment(String heading) {
        return EQUIPMENT.contains(key(heading));
    }

    /** Whether the heading names any column that is no measurement. */
    public static boolean isKnown(String heading) {
        return label(heading) != null || detail(heading) != null || suggestsVariant(heading);
    }
}

package pgverdict.importers.pgbench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.console.Numbers;
import pgverdict.importers.console.Section;
import pgverdict.importers.console.ShellCommand;

/** The options of a call of pgbench, under their long names. */
final class CommandLine {
    static final String RATE = "rate";
    static final String SCALE = "scale";
    static final String CONNECT = "connect";
    static final String CLIENTS = "client";
    static final String SAMPLING_RATE = "sampling-rate";
    static final String LOG_PREFIX = "log-prefix";
    static final String INTERVAL = "aggregate-interval";

    private static final String DATABASE = "dbname";
    private static final Map<Character, String> WITH_VALUE = names(
            "b builtin,c client,D define,f file,F fillfactor,h host,I init-steps,j jobs,L latency-limit,M protocol,"
                    + "p port,P progress,R rate,s scale,t transactions,T time,U username");
    private static final Map<Character, String> FLAGS = names(
            "C connect,i initialize,l log,n no-vacuum,N skip-some-updates,q quiet,r report-per-command,S select-only,v vacuum-all");
    private static final Set<String> LONG_WITH_VALUE =
            Set.of(SAMPLING_RATE, LOG_PREFIX, INTERVAL, "max-tries", "random-seed", DATABASE, "partitions");

    /** What changes the measurement and is no label, but may become one if it tells runs apart. */
    private static final List<String> SET_UP =
            List.of("host", "port", DATABASE, "username", "define", CONNECT, "max-tries", "latency-limit", "jobs");

    private static final Map<String, Field> ECHOED =
            Map.of(CLIENTS, Field.CLIENTS, "time", Field.DURATION, "transactions", Field.PER_CLIENT);

    private final ShellCommand call;
    private final Map<String, String> options = new HashMap<>();
    private final List<String> scripts = new ArrayList<>();
    private final List<String> positional = new ArrayList<>();

    private CommandLine(ShellCommand call) {
        this.call = call;
        List<String> words = call.arguments();
        int i = 0;
        while (i < words.size()) {
            String word = words.get(i++);
            String next = i < words.size() ? words.get(i) : "";
            if (word.startsWith("--")) {
                i += longOption(word.substring(2), next);
            } else if (word.startsWith("-")) {
                i += shortOptions(word, next);
            } else {
                positional.add(word);
            }
        }
        // One word is the database. More are a sentence that goes on.
        if (positional.size() == 1) {
            options.putIfAbsent(DATABASE, positional.remove(0));
        }
    }

    static Optional<CommandLine> in(String line) {
        return line.contains("pgbench: ")
                ? Optional.empty()
                : ShellCommand.find(line, "pgbench").map(CommandLine::new);
    }

    boolean initialises() {
        return has("initialize") || has("version") || has("help");
    }

    boolean has(String option) {
        return options.containsKey(option);
    }

    String text(String option) {
        return options.getOrDefault(option, "");
    }

    /** Null also for a shell variable. */
    @Nullable
    BigDecimal number(String option) {
        return Numbers.whole(text(option).startsWith(".") ? "0" + text(option) : text(option));
    }

    String mode() {
        String mode = options.getOrDefault("protocol", "simple");
        return mode.startsWith("$") ? "" : mode;
    }

    /** As typed, each perhaps with {@code @weight}; a built-in one as {@code <builtin: name>}. */
    List<String> scripts() {
        return scripts;
    }

    /** A command that contradicts the summary is some other run's. */
    boolean agreesWith(Output output) {
        for (Map.Entry<String, Field> echo : ECHOED.entrySet()) {
            BigDecimal given = number(echo.getKey());
            if (given != null && output.has(echo.getValue()) && given.longValue() != output.count(echo.getValue())) {
                return false;
            }
        }
        boolean whole = output.has(Field.TYPE) && output.has(Field.LATENCY) && output.has(Field.PROCESSED);
        return (!whole || has(RATE) == output.has(Field.LAG) || text(DATABASE).startsWith("$"))
                && !(has(CONNECT) && output.has(Field.CONNECTION_TIME));
    }

    /** Every name is present, so that leaving an option out is a difference too. */
    Map<String, String> setUp() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "program",
                call.program().startsWith("/") || call.program().startsWith("~") ? call.program() : "pgbench");
        for (String variable : List.of("pgoptions", "pghost", "pgport", "pgdatabase", "pguser", "pgsslmode")) {
            facts.put(variable, call.environment().getOrDefault(variable, "default"));
        }
        for (String option : SET_UP) {
            facts.put(option, options.getOrDefault(option, option.equals(CONNECT) ? "no" : "default"));
        }
        facts.put(
                "length",
                has("time") ? text("time") + " s" : options.getOrDefault("transactions", "10") + " transactions");
        facts.put(Section.REMARK, remark());
        return facts;
    }

    String remark() {
        return (call.remark() + " " + String.join(" ", positional)).strip();
    }

    private int longOption(String word, String next) {
        int equals = word.indexOf('=');
        if (equals >= 0) {
            put(word.substring(0, equals), word.substring(equals + 1));
            return 0;
        }
        boolean takesValue = WITH_VALUE.containsValue(word) || LONG_WITH_VALUE.contains(word);
        put(word, takesValue ? next : "yes");
        return takesValue ? 1 : 0;
    }

    /** Returns how many more words it used. {@code -d} is left out: up to 16 it is a flag, and its word comes next anyway. */
    private int shortOptions(String word, String next) {
        for (int i = 1; i < word.length(); i++) {
            String name = WITH_VALUE.get(word.charAt(i));
            if (name != null) {
                boolean attached = i + 1 < word.length();
                put(name, attached ? word.substring(i + 1) : next);
                return attached ? 0 : 1;
            }
            if (word.charAt(i) == 'd' && word.length() > i + 3) {
                put(DATABASE, word.substring(i + 1));
                return 0;
            }
            put(FLAGS.getOrDefault(word.charAt(i), ""), "yes");
        }
        return 0;
    }

    private void put(String name, String value) {
        switch (name) {
            case "file" -> scripts.add(value);
            case "builtin" ->
                scripts.add(value.contains("@") ? "<builtin: " + value.replace("@", ">@") : "<builtin: " + value + ">");
            case "select-only" -> scripts.add("<builtin: select only>");
            case "skip-some-updates" -> scripts.add("<builtin: simple update>");
            case "define" -> options.merge(name, value, (first, second) -> first + " " + second);
            default -> options.put(name, value);
        }
    }

    private static Map<Character, String> names(String list) {
        return Arrays.stream(list.split(",", -1))
                .collect(Collectors.toUnmodifiableMap(entry -> entry.charAt(0), entry -> entry.substring(2)));
    }
}

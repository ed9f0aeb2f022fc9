package pgverdict.importers.pgbench;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.console.Numbers;

/** Names a workload the same way in every version of pgbench and from any folder. */
final class Workloads {
    static final String TPCB_LIKE = "tpcb-like";

    private static final String SIMPLE_UPDATE = "simple-update";
    private static final String SELECT_ONLY = "select-only";

    private Workloads() {}

    /** A script as pgbench printed it or as it was typed. */
    record Part(String script, long weight) {}

    /** Empty when neither the summary nor the command line names the scripts. */
    static List<Part> of(Output output) {
        List<Part> blocks = output.scripts.stream()
                .filter(block -> !block.name.isEmpty())
                .map(block -> new Part(block.name, block.weight))
                .toList();
        if (blocks.size() > 1) {
            return blocks;
        }
        String type = output.text(Field.TYPE);
        boolean unnamed = type.isEmpty() || type.startsWith("Custom query") || type.startsWith("multiple scripts");
        CommandLine command = output.command;
        if (unnamed
                && command != null
                && !command.scripts().isEmpty()
                && !command.scripts().toString().contains("$")) {
            return command.scripts().stream().map(Workloads::typed).toList();
        }
        if (type.isEmpty()) {
            return command == null || !command.scripts().isEmpty()
                    ? List.of()
                    : List.of(new Part("<builtin: tpcb>", 1));
        }
        return List.of(new Part(type, 1));
    }

    /** A mix is named by its scripts in alphabetical order, with their weights in lowest terms if they differ. */
    static String name(List<Part> parts) {
        if (parts.size() == 1) {
            return scriptName(parts.get(0).script());
        }
        long divisor = Math.max(
                1,
                parts.stream()
                        .map(part -> BigInteger.valueOf(part.weight()))
                        .reduce(BigInteger.ZERO, BigInteger::gcd)
                        .longValue());
        boolean even = parts.stream().allMatch(part -> part.weight() == divisor);
        return parts.stream()
                .map(part -> scriptName(part.script()) + (even ? "" : "@" + part.weight() / divisor))
                .sorted()
                .collect(Collectors.joining("+"));
    }

    static String scriptName(String script) {
        String builtIn = builtIn(script);
        if (builtIn != null) {
            return builtIn;
        }
        if (script.equals("-") || script.startsWith("Custom query") || script.startsWith("/dev/")) {
            return "custom";
        }
        if (script.startsWith("multiple scripts")) {
            return "multiple-scripts";
        }
        String name = script.substring(Math.max(script.lastIndexOf('/'), script.lastIndexOf('\\')) + 1);
        int suffix = name.toLowerCase(Locale.ROOT).lastIndexOf(".sql");
        return suffix > 0 ? name.substring(0, suffix) : name.isEmpty() ? "custom" : name;
    }

    static @Nullable String builtIn(String script) {
        int marker = script.indexOf("builtin: ");
        if (marker >= 0) {
            // -b takes any unambiguous start of a name.
            String name = script.substring(marker + "builtin: ".length()).toLowerCase(Locale.ROOT);
            return name.startsWith("t")
                    ? TPCB_LIKE
                    : name.startsWith("si") ? SIMPLE_UPDATE : name.startsWith("se") ? SELECT_ONLY : null;
        }
        if (script.startsWith("TPC-B (sort")) {
            return TPCB_LIKE;
        }
        return script.startsWith("Update only ")
                ? SIMPLE_UPDATE
                : script.startsWith("SELECT only") ? SELECT_ONLY : null;
    }

    private static Part typed(String script) {
        int at = script.lastIndexOf('@');
        BigDecimal weight = at < 0 ? null : Numbers.whole(script.substring(at + 1));
        return weight == null ? new Part(script, 1) : new Part(script.substring(0, at), weight.longValue());
    }
}

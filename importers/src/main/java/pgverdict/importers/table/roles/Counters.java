package pgverdict.importers.table.roles;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names that end in the number of their run: master1, master2, patched1, patched2. */
public final class Counters {
    private static final Pattern NUMBERED = Pattern.compile("(.*?[^\\d.])[-_ #]*(\\d{1,2})");
    private static final Pattern NUMBERS_SOMETHING_ELSE = Pattern.compile(
            "(?i)(?:.*[^a-z])?(?:v|q|pg|rc|patch|query|test|case|step|workers?|version|level|option|c|j)|.*=");

    private Counters() {}

    /** The name without its number. */
    public static String stem(String name) {
        Matcher numbered = NUMBERED.matcher(name);
        return numbered.matches() ? numbered.group(1) : name;
    }

    /** The number at its end; 0 if it has none, as a first run may. */
    public static int number(String name) {
        Matcher numbered = NUMBERED.matcher(name);
        return numbered.matches() ? Integer.parseInt(numbered.group(2)) : 0;
    }

    /**
     * True if every stem counts up from one, and there are several stems.
     *
     * @param averaged true if the table averages them, which shows that they are repeats even with one stem
     */
    static boolean numberRuns(Collection<String> names, boolean averaged) {
        Map<String, TreeSet<Integer>> numbers = new HashMap<>();
        names.forEach(name ->
                numbers.computeIfAbsent(stem(name), stem -> new TreeSet<>()).add(number(name)));
        boolean counting = numbers.entrySet().stream().allMatch(entry -> {
            TreeSet<Integer> counted = entry.getValue();
            return counted.size() > 1
                    && counted.first() <= 1
                    && counted.last() - counted.first() == counted.size() - 1
                    && (averaged
                            || !NUMBERS_SOMETHING_ELSE.matcher(entry.getKey()).matches());
        });
        return counting && numbers.size() > (averaged ? 0 : 1);
    }
}

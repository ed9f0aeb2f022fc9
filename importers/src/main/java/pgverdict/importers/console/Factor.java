package pgverdict.importers.console;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One thing that differs between the runs of a file.
 *
 * @param name what the text calls it, or empty
 * @param aside whether it comes from loose text, which may be mere comment
 * @param values one for each run; empty where the text is silent
 */
record Factor(String name, boolean aside, List<String> values) {
    private static final int SHORT_WORDS = 5;
    private static final int MAX_VALUE = 48;
    private static final Pattern CLAUSES = Pattern.compile(" ?[,;|] | [-–/] |: | ?\\(|\\) ?");
    private static final Pattern LINKS = CaptionText.pattern(
            "with|without|w/o?|no|not|before|after|the|a|an|of|in|on|for|to|at|and|against|using|is|set|=|-+");
    private static final Pattern NEEDS_NOUN = CaptionText.pattern("with|without|w/o?|no|not");
    private static final Pattern KEY_PHRASE = CaptionText.pattern(
            "\\b(?:with(?:out)? (?:the |my |this |your )?(?:[\\w.-]+ )?patch(?:es)?|(?:un)?patched|master|(?-i:HEAD)|baseline|vanilla)\\b");
    private static final Pattern ASSIGNED = Pattern.compile("([A-Za-z][\\w.-]*)=(.+)");

    /** Splits a line that says several things, as "9.1, cache off" does, into one factor for each. */
    static List<Factor> of(String name, boolean aside, List<String> lines) {
        if (lines.stream().distinct().count() < 2) {
            return List.of();
        }
        if (!name.isEmpty()) {
            return List.of(new Factor(name, false, lines));
        }
        List<List<String>> words = lines.stream().map(Factor::words).toList();
        if (alike(words) && mostlyShared(words)) {
            return byWord(aside, words, lines);
        }
        List<List<String>> clauses = lines.stream()
                .map(line -> CLAUSES.splitAsStream(line)
                        .filter(clause -> !clause.isBlank())
                        .toList())
                .toList();
        if (alike(clauses) && clauses.get(0).size() > 1 && words.stream().allMatch(line -> line.size() <= 12)) {
            return IntStream.range(0, clauses.get(0).size())
                    .mapToObj(i -> of("", aside, column(clauses, i)))
                    .flatMap(List::stream)
                    .toList();
        }
        return List.of(new Factor("", aside, shortened(lines)));
    }

    /** Whether runs with equal keys have equal values, so that this tells no more runs apart than the keys do. */
    boolean followsFrom(List<?> keys) {
        Map<Object, String> seen = new HashMap<>();
        return IntStream.range(0, values.size())
                .allMatch(i ->
                        seen.computeIfAbsent(keys.get(i), key -> values.get(i)).equals(values.get(i)));
    }

    long levels() {
        return values.stream().distinct().count();
    }

    private static List<String> words(String line) {
        return CaptionText.words(line.replaceAll(" ?= ?", "=")).stream()
                .map(word -> word.replaceAll("^[(\\[']+|[,;:)\\]']+$", ""))
                .toList();
    }

    private static boolean alike(List<List<String>> lines) {
        return lines.stream().allMatch(line -> line.size() == lines.get(0).size());
    }

    /** Two sentences may have the same length by chance. */
    private static boolean mostlyShared(List<List<String>> lines) {
        int size = lines.get(0).size();
        long varying = IntStream.range(0, size)
                .filter(i -> column(lines, i).stream().distinct().count() > 1)
                .count();
        return size <= SHORT_WORDS || varying * 2 <= size;
    }

    private static List<String> column(List<List<String>> lines, int index) {
        return lines.stream().map(line -> line.get(index)).toList();
    }

    private static List<Factor> byWord(boolean aside, List<List<String>> lines, List<String> whole) {
        List<Factor> factors = new ArrayList<>();
        int size = lines.get(0).size();
        int from = 0;
        while (from < size) {
            Factor word = new Factor("", aside, column(lines, from));
            int to = from + 1;
            if (word.levels() > 1) {
                while (to < size && word.movesWith(column(lines, to))) {
                    to++;
                }
                if (word.values().stream().anyMatch(NEEDS_NOUN.asMatchPredicate())) {
                    to = afterNoun(lines, to);
                }
                factors.add(named(aside, lines, from, to));
            }
            from = to;
        }
        return factors.isEmpty() ? List.of(new Factor("", aside, whole)) : factors;
    }

    private boolean movesWith(List<String> other) {
        boolean figures = other.stream().allMatch(value -> value.contains("=") || Numbers.whole(value) != null);
        return !figures && followsFrom(other) && new Factor("", aside, other).followsFrom(values);
    }

    private static int afterNoun(List<List<String>> lines, int from) {
        List<String> first = lines.get(0);
        int at = from;
        while (at < first.size() && LINKS.matcher(first.get(at)).matches()) {
            at++;
        }
        return Math.min(first.size(), at + 1);
    }

    private static Factor named(boolean aside, List<List<String>> lines, int from, int to) {
        List<String> values = lines.stream()
                .map(line -> String.join(" ", line.subList(from, to)))
                .toList();
        Matcher assigned = ASSIGNED.matcher(values.get(0));
        if (assigned.matches() && values.stream().allMatch(value -> value.startsWith(assigned.group(1) + "="))) {
            int start = assigned.end(1) + 1;
            return new Factor(
                    assigned.group(1),
                    false,
                    values.stream().map(value -> value.substring(start)).toList());
        }
        boolean figures = values.stream().allMatch(value -> Numbers.whole(value) != null);
        String next = sharedWord(lines, to);
        if (figures && next.endsWith("s")) {
            return new Factor(next, false, values);
        }
        String before = sharedWord(lines, from - 1);
        return new Factor(before.isEmpty() && figures ? next : before, aside && !figures, values);
    }

    private static String sharedWord(List<List<String>> lines, int index) {
        if (index < 0
                || index >= lines.get(0).size()
                || column(lines, index).stream().distinct().count() > 1) {
            return "";
        }
        String word = lines.get(0).get(index);
        return LINKS.matcher(word).matches() || !word.matches("[A-Za-z][\\w.-]*") ? "" : word;
    }

    /** A sentence is too long for a label. Any shorter form will do that keeps the lines apart. */
    private static List<String> shortened(List<String> lines) {
        long levels = lines.stream().distinct().count();
        List<UnaryOperator<String>> forms = List.of(
                line -> CaptionText.words(line).size() > 3 ? keyPhrase(line) : line,
                line -> clipped(line.substring(line.lastIndexOf(". ") + 1).strip()),
                Factor::clipped);
        for (UnaryOperator<String> form : forms) {
            List<String> values = lines.stream().map(form).toList();
            if (values.stream().distinct().count() == levels) {
                return values;
            }
        }
        return lines;
    }

    private static String keyPhrase(String line) {
        return KEY_PHRASE
                .matcher(line)
                .results()
                .reduce((first, last) -> last)
                .map(match -> match.group())
                .orElseGet(
                        () -> clipped(line.substring(line.lastIndexOf(". ") + 1).strip()));
    }

    private static String clipped(String line) {
        int space = line.indexOf(' ', line.length() - MAX_VALUE);
        return line.length() <= MAX_VALUE || space < 0 ? line : "…" + line.substring(space + 1);
    }
}

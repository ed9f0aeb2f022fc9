package pgverdict.importers.console;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The free text that is in force at each section of a file. A heading holds until one of its own kind replaces it: the
 * same Markdown level, the same name before a colon, or the same distance above the output.
 */
final class Outline {
    private static final int NEAREST_LINES = 3;
    private static final int MAX_LINES = 400;
    private static final int WRAPPED_LINE = 55;
    private static final Pattern HEADING = Pattern.compile("[>\\s]*(#{1,6}) +[^#]*");
    private static final Pattern NAMED = Pattern.compile("([A-Za-z][\\w.-]*(?: [\\w.-]+){0,2}) ?[:=|] ?([^=]+)");

    private final List<List<Caption>> captions = new ArrayList<>();
    private final BitSet warmUps = new BitSet();

    /** A slot's text at each section; {@code name} is empty unless the text came with one. */
    record Slot(String name, boolean aside, List<String> values) {}

    private record Caption(int level, String text) {}

    Outline(List<Section> sections) {
        for (Section section : sections) {
            captions.add(captionsOf(section));
        }
        findWarmUps(sections);
        dropBoilerplate(sections);
    }

    boolean isWarmUp(int section) {
        return warmUps.get(section);
    }

    /** The most telling first: the nearest line, headings, named values, then the lines further up. */
    List<Slot> slots() {
        Set<String> names = varyingNames();
        Map<String, String> inForce = new HashMap<>();
        List<Map<String, String>> states = new ArrayList<>();
        Set<String> keys = new TreeSet<>();
        for (List<Caption> section : captions) {
            List<String> plain = new ArrayList<>();
            for (Caption caption : section) {
                Matcher named = NAMED.matcher(caption.text());
                if (named.matches() && names.contains(named.group(1))) {
                    inForce.put("2:" + named.group(1), named.group(2));
                } else if (caption.level() > 0) {
                    String key = "0#" + caption.level();
                    inForce.keySet().removeIf(other -> other.startsWith("0#") && other.compareTo(key) > 0);
                    inForce.put(key, caption.text());
                    plain.clear();
                } else {
                    plain.add(0, caption.text());
                }
            }
            for (int distance = 0; distance < Math.min(NEAREST_LINES, plain.size()); distance++) {
                inForce.put((distance == 0 ? "1^" : "3^") + distance, plain.get(distance));
            }
            keys.addAll(inForce.keySet());
            states.add(new HashMap<>(inForce));
        }
        return keys.stream()
                .map(key -> new Slot(
                        key.startsWith("2:") ? key.substring(2) : "",
                        key.contains("^"),
                        states.stream()
                                .map(state -> state.getOrDefault(key, ""))
                                .toList()))
                .toList();
    }

    private static List<Caption> captionsOf(Section section) {
        List<Caption> found = new ArrayList<>();
        List<String> above = section.above();
        boolean wrapped = false;
        for (String raw : above.subList(Math.max(0, above.size() - MAX_LINES), above.size())) {
            String line = section.prefix().isBlank() ? raw : withoutPrefix(section.prefix(), raw);
            String text = CaptionText.of(line);
            Matcher heading = HEADING.matcher(line);
            if (!text.isEmpty() && wrapped && Character.isLetter(text.charAt(0))) {
                String paragraph = found.remove(found.size() - 1).text() + " " + text;
                found.add(new Caption(0, paragraph.substring(Math.max(0, paragraph.length() - 300))));
            } else if (!text.isEmpty()) {
                found.add(new Caption(heading.matches() ? heading.group(1).length() : 0, text));
            }
            wrapped = text.length() > WRAPPED_LINE
                    && CaptionText.words(text).size() > 9
                    && !line.stripTrailing().matches(".*[.:!?]");
        }
        return found;
    }

    /** A script that prints through the same logger has the tool's prefix on its own lines too. */
    private static String withoutPrefix(String prefix, String line) {
        boolean shares = prefix.chars().anyMatch(Character::isLetter)
                && line.replaceAll("\\d+", "0").startsWith(prefix.strip().replaceAll("\\d+", "0"));
        return shares ? Transcript.after(prefix, line) : line;
    }

    /** Only the line right above counts: a warm-up's output is often thrown away, and its heading left standing. */
    private void findWarmUps(List<Section> sections) {
        int runs = 0;
        int announced = 0;
        boolean several = false;
        boolean busy = false;
        for (int i = 0; i < sections.size(); i++) {
            List<Caption> own = captions.get(i);
            Caption last = own.isEmpty() ? null : own.get(own.size() - 1);
            boolean warmUp = last == null ? several : CaptionText.announcesWarmUp(last.text());
            if (warmUp && last != null) {
                several = last.text().toLowerCase(Locale.ROOT).contains("up runs");
                busy |= last.text().toLowerCase(Locale.ROOT).contains("warming");
                String rest = CaptionText.withoutWarmUp(last.text());
                own.remove(own.size() - 1);
                if (!rest.isEmpty()) {
                    own.add(new Caption(last.level(), rest));
                }
            }
            several &= warmUp;
            if (sections.get(i).run() != null) {
                runs++;
                announced += warmUp ? 1 : 0;
                warmUps.set(i, warmUp && !countsOn(sections.get(i).above()));
            }
        }
        if (announced == runs && (runs > 1 || busy)) {
            warmUps.clear();
        }
    }

    /** "Warming up" and then "Run 1" is a measured run. */
    private static boolean countsOn(List<String> above) {
        for (int i = above.size() - 1; i >= 0; i--) {
            String line = above.get(i).toLowerCase(Locale.ROOT);
            if (line.contains("warm")) {
                return false;
            }
            if (line.matches("\\W*(?:run|iteration|round|test|trial)\\W*\\d+.*")) {
                return true;
            }
        }
        return false;
    }

    /** What a script prints before every run, or after every run, tells none apart. */
    private void dropBoilerplate(List<Section> sections) {
        List<Integer> gaps = IntStream.range(0, sections.size())
                .filter(i -> sections.get(i).run() != null || i == sections.size() - 1)
                .boxed()
                .toList();
        boolean trailer = sections.get(sections.size() - 1).run() == null;
        Set<Caption> constant = shared(trailer ? gaps.subList(0, gaps.size() - 1) : gaps);
        if (trailer) {
            constant.addAll(shared(gaps.subList(1, gaps.size())));
        }
        for (List<Caption> section : captions) {
            section.removeIf(caption -> constant.contains(caption)
                    || (caption.text().contains(CaptionText.MEASURED)
                            && CaptionText.words(caption.text()).size() < 3));
        }
    }

    private Set<Caption> shared(List<Integer> gaps) {
        Set<Caption> shared = new HashSet<>(gaps.size() < 2 ? List.of() : captions.get(gaps.get(0)));
        gaps.forEach(gap -> shared.retainAll(new HashSet<>(captions.get(gap))));
        return shared;
    }

    /** In "master: reads", "patched: reads" the word before the colon is no name, and shows it by coming late. */
    private Set<String> varyingNames() {
        Map<String, Set<String>> values = new HashMap<>();
        Set<String> early = new HashSet<>();
        for (List<Caption> section : captions) {
            boolean first = values.isEmpty();
            for (Caption caption : section) {
                Matcher named = NAMED.matcher(caption.text());
                if (named.matches()) {
                    values.computeIfAbsent(named.group(1), name -> new HashSet<>())
                            .add(named.group(2));
                    if (first) {
                        early.add(named.group(1));
                    }
                }
            }
        }
        values.values().removeIf(seen -> seen.size() < 2);
        return early.containsAll(values.keySet()) ? values.keySet() : Set.of();
    }
}

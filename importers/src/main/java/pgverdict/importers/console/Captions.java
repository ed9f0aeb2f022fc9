package pgverdict.importers.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.RunBuilder;
import pgverdict.analysis.model.Status;
import pgverdict.importers.format.Reading;

/** Turns what differs in the text above a file's runs into labels, so that unlike runs are not pooled as repeats. */
final class Captions {
    /** The value for runs that came before the text first spoke of something. */
    private static final String INITIAL = "initial";

    private static final String OTHER = "setup";
    private static final int LISTED = 6;
    private static final Set<String> DIMENSIONS = Set.of(Labels.WORKLOAD, Labels.SCALE, Labels.CLIENTS, Labels.RATE);
    private static final Map<String, String> SYNONYMS = Map.of(
            "client",
            Labels.CLIENTS,
            "connections",
            Labels.CLIENTS,
            "c",
            Labels.CLIENTS,
            "scale_factor",
            Labels.SCALE,
            "sf",
            Labels.SCALE,
            "warehouses",
            Labels.SCALE);
    private static final Pattern VARIANT_WORDS = CaptionText.pattern(
            "(?<![a-z])(?:master|main|head|base(?:line)?|vanilla|stock"
                    + "|(?:un)?patch(?:ed)?|before|after|old|new|default|with(?:out)?|on|off|(?:en|dis)abled|variant|branch|build)(?![a-z])");
    private static final Pattern SET_UP_WORDS = CaptionText.pattern(
            "[=_]|\\d ?[kmg]b\\b|\\b(?:with|without|now|set|enabl\\w+|disabl\\w+|(?:un)?patch\\w*|on|off|using|chang\\w+|checkout)\\b");
    private static final Pattern REPEAT_WORDS = CaptionText.pattern(
            "\\b(?:again|re-?run|repeat\\w*|once more|one more|same|measur\\w+|(?:real|actual|main) (?:run|test))\\b");

    private Captions() {}

    static List<Section> applied(List<Section> sections, Reading reading) {
        List<Integer> runs = new ArrayList<>();
        boolean warms = false;
        for (int i = 0; i < sections.size(); i++) {
            if (sections.get(i).run() != null) {
                runs.add(i);
                warms |= sections.get(i).above().stream()
                        .anyMatch(line -> line.toLowerCase(Locale.ROOT).contains("warm"));
            }
        }
        if (runs.size() < 2 && !warms) {
            return sections;
        }
        Outline outline = new Outline(sections);
        List<Integer> measured = runs.stream().filter(i -> !outline.isWarmUp(i)).toList();
        List<Run> compared = measured.stream().map(i -> runOf(sections, i)).toList();
        Map<String, List<String>> labels = labels(chosen(factors(sections, outline, measured), compared), compared);
        List<Section> labelled = new ArrayList<>(sections);
        int next = 0;
        for (int i : runs) {
            RunBuilder run = runOf(sections, i).toBuilder();
            // A warm-up belongs to the run that follows it.
            int own = Math.min(next, measured.size() - 1);
            labels.forEach((name, values) -> run.label(name, values.get(own)));
            if (!outline.isWarmUp(i)) {
                next++;
            } else if (runOf(sections, i).status() == Status.OK) {
                run.status(Status.WARM_UP);
            }
            labelled.set(i, sections.get(i).with(run.build()));
        }
        if (!labels.isEmpty()) {
            reading.add(Problem.note(compared.get(0).source(), explanation(labels)));
        }
        return labelled;
    }

    private static Run runOf(List<Section> sections, int index) {
        return Objects.requireNonNull(sections.get(index).run());
    }

    private static List<Factor> factors(List<Section> sections, Outline outline, List<Integer> measured) {
        List<Factor> factors = new ArrayList<>();
        for (Outline.Slot slot : outline.slots()) {
            factors.addAll(Factor.of(
                    slot.name(),
                    slot.aside(),
                    measured.stream().map(slot.values()::get).toList()));
        }
        List<Section> runs = measured.stream().map(sections::get).toList();
        List<String> prefixes =
                runs.stream().map(run -> CaptionText.ofPrefix(run.prefix())).toList();
        Factor.of("", false, prefixes).forEach(factor -> factors.add(new Factor("", false, factor.values())));
        runs.stream().flatMap(run -> run.setUp().keySet().stream()).distinct().forEach(name -> {
            // A fact that is not stated again is taken to hold still.
            List<String> values = new ArrayList<>();
            String last = runs.stream()
                    .map(run -> run.fact(name))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse("");
            for (Section run : runs) {
                last = Objects.requireNonNullElse(run.fact(name), last);
                values.add(name.equals(Section.REMARK) ? CaptionText.of(last) : last);
            }
            factors.addAll(Factor.of(name.replaceFirst("^" + Section.OPTION, ""), name.equals(Section.REMARK), values));
        });
        return factors;
    }

    /** Keeps each factor that tells apart runs which the labels and the factors before it do not. */
    private static List<Factor> chosen(List<Factor> factors, List<Run> runs) {
        List<String> keys = new ArrayList<>(
                runs.stream().map(run -> run.labels().toString()).toList());
        List<Factor> chosen = new ArrayList<>();
        for (Factor factor : factors) {
            if (factor.followsFrom(keys) || countsOrMeasures(factor) || isComment(factor, chosen)) {
                continue;
            }
            chosen.add(factor);
            for (int i = 0; i < keys.size(); i++) {
                keys.set(i, keys.get(i) + "\n" + factor.values().get(i));
            }
        }
        return chosen;
    }

    private static boolean countsOrMeasures(Factor factor) {
        List<String> values =
                factor.values().stream().filter(value -> !value.isEmpty()).toList();
        if (!values.stream().allMatch(value -> Numbers.whole(value) != null)) {
            return false;
        }
        double[] numbers = values.stream().mapToDouble(Double::parseDouble).toArray();
        double[] levels = Arrays.stream(numbers).distinct().sorted().toArray();
        boolean counts = factor.name().isEmpty()
                && levels[0] <= 1
                && IntStream.range(0, levels.length).allMatch(i -> levels[i] == levels[0] + i);
        boolean scatters = levels.length >= 3
                && levels.length == numbers.length
                && !Arrays.equals(levels, numbers)
                && levels[levels.length - 1] < 2 * levels[0]
                && levels[0] >= 100;
        return counts || scatters;
    }

    /** Loose text counts if it names a change, or heads a whole round of the variants. */
    private static boolean isComment(Factor factor, List<Factor> chosen) {
        if (!factor.aside()) {
            return false;
        }
        List<String> later = factor.values().stream().distinct().skip(1).toList();
        if (later.stream().anyMatch(value -> SET_UP_WORDS.matcher(value).find())) {
            return false;
        }
        boolean prose =
                later.stream().allMatch(value -> CaptionText.words(value).size() > 3);
        return later.stream().allMatch(value -> REPEAT_WORDS.matcher(value).find())
                || (prose && !chosen.isEmpty() && !crosses(factor, chosen.get(0)));
    }

    /** Whether every value of the factor has more than one variant under it. */
    private static boolean crosses(Factor factor, Factor variant) {
        Map<String, Set<String>> variants = new HashMap<>();
        for (int i = 0; i < factor.values().size(); i++) {
            variants.computeIfAbsent(factor.values().get(i), value -> new HashSet<>())
                    .add(variant.values().get(i));
        }
        return variants.values().stream().allMatch(seen -> seen.size() > 1);
    }

    private static Map<String, List<String>> labels(List<Factor> factors, List<Run> runs) {
        Set<String> taken = new HashSet<>(Set.of(Labels.VARIANT, Labels.RUN, Labels.BLOCK));
        runs.forEach(run -> taken.addAll(run.labels().keySet()));
        Predicate<Factor> dimension = factor -> DIMENSIONS.contains(nameOf(factor)) && !taken.contains(nameOf(factor));
        Factor variant = factors.stream()
                .filter(dimension.negate())
                .min(Comparator.comparing((Factor factor) -> !soundsLikeVariants(factor))
                        .thenComparing(Factor::levels))
                .orElse(null);
        Map<String, List<String>> labels = new LinkedHashMap<>();
        List<Factor> variantParts = new ArrayList<>();
        for (Factor factor : factors) {
            if (variant != null && !dimension.test(factor) && (factor.equals(variant) || !crosses(factor, variant))) {
                variantParts.add(factor.equals(variant) ? 0 : variantParts.size(), factor);
                continue;
            }
            String name = nameOf(factor).isEmpty() || taken.contains(nameOf(factor)) ? OTHER : nameOf(factor);
            String free = name;
            for (int n = 2; labels.containsKey(free); n++) {
                free = name + "_" + n;
            }
            labels.put(
                    free,
                    factor.values().stream()
                            .map(value -> value.isEmpty() ? INITIAL : value)
                            .toList());
        }
        Map<String, List<String>> all = new LinkedHashMap<>();
        if (variant != null) {
            all.put(
                    Labels.VARIANT,
                    IntStream.range(0, runs.size())
                            .mapToObj(i -> variantOf(variantParts, i))
                            .toList());
        }
        all.putAll(labels);
        return all;
    }

    private static boolean soundsLikeVariants(Factor factor) {
        return Stream.concat(Stream.of(factor.name()), factor.values().stream().distinct())
                .anyMatch(text -> VARIANT_WORDS.matcher(text).find());
    }

    private static String nameOf(Factor factor) {
        String name = factor.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
        return SYNONYMS.getOrDefault(name, name);
    }

    /** A bare "4" or "yes" would not say what was compared. */
    private static String variantOf(List<Factor> parts, int run) {
        StringJoiner text = new StringJoiner(", ").setEmptyValue(INITIAL);
        for (Factor part : parts) {
            String value = part.values().get(run);
            boolean bare =
                    value.matches("\\d+|yes|no|true|false") || (parts.size() > 1 && value.matches("on|off|\\d+\\w+"));
            if (!value.isEmpty()) {
                text.add(bare && !part.name().isEmpty() ? nameOf(part) + "=" + value : value);
            }
        }
        return text.toString();
    }

    private static String explanation(Map<String, List<String>> labels) {
        StringJoiner text = new StringJoiner(
                "; ",
                "Only the text around them sets this file's runs apart, so it gave them labels: ",
                ". If they are repeats of one set-up, give them one name with --rename.");
        labels.forEach((name, values) -> {
            List<String> levels = values.stream().distinct().toList();
            text.add(name + " = " + String.join(" | ", levels.subList(0, Math.min(LISTED, levels.size())))
                    + (levels.size() > LISTED ? " and " + (levels.size() - LISTED) + " more" : ""));
        });
        return text.toString();
    }
}

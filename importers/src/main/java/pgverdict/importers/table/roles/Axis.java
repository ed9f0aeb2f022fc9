package pgverdict.importers.table.roles;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Labels;
import pgverdict.importers.table.words.ColumnNames;
import pgverdict.importers.table.words.Words;

/** Turns what is left of the headings of result columns into the values of a label, and finds that label's name. */
final class Axis {
    private static final String OTHER = "column";
    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    private final List<Measure> measures;
    private final List<String> values;

    Axis(List<Measure> all) {
        measures = all.stream()
                .filter(measure -> !measure.rest.isEmpty() && measure.follows == null)
                .toList();
        values = measures.stream().map(measure -> measure.rest).distinct().toList();
    }

    List<String> values() {
        return values;
    }

    boolean isNumeric() {
        return values.size() > 1 && values.stream().allMatch(value -> value.matches("\\d+(?:\\.\\d+)?"));
    }

    /**
     * Labels columns that are headed by numbers.
     *
     * @param stated the label that the table names for them, if any
     * @return a note if the label is a guess
     */
    @Nullable
    String labelNumbers(@Nullable String stated, String caption, Set<String> taken) {
        if (stated != null) {
            label(stated, UnaryOperator.identity());
            return null;
        }
        String name = mentioned(caption, taken);
        List<Double> numbers = values.stream().map(Double::valueOf).toList();
        boolean versions = numbers.stream().allMatch(number -> number > 9 && number < 25)
                && numbers.get(numbers.size() - 1) < 2 * numbers.get(0);
        boolean counting = IntStream.range(0, numbers.size()).allMatch(i -> numbers.get(i) == i + 1);
        if (versions && !taken.contains(Labels.VARIANT)) {
            name = Labels.VARIANT;
        } else if (counting
                && numbers.size() > 2
                && caption.matches("(?i).*\\b(?:runs|repeats|iterations|times)\\b.*")) {
            name = Labels.RUN;
        } else if (name == null) {
            name = counting || taken.contains(Labels.CLIENTS) ? OTHER : Labels.CLIENTS;
        }
        label(name, UnaryOperator.identity());
        return "The numbers over the columns are read as values of \"" + name + "\".";
    }

    /** Labels columns that are headed by words; a table whose rows name the variants has workloads there. */
    void labelWords(boolean variantsElsewhere, Set<String> taken) {
        String other = taken.contains(Labels.WORKLOAD) ? OTHER : Labels.WORKLOAD;
        if (values.isEmpty() || splitInTwo(other)) {
            return;
        }
        boolean variants = values.stream().anyMatch(Words::suggestsVariant);
        boolean workloads = values.stream().allMatch(Words::suggestsWorkload);
        if (values.size() == 1
                && !variants
                && !workloads
                && measures.stream().allMatch(measure -> !measure.labels.containsKey(Labels.RUN))) {
            return;
        }
        label(variants || !(variantsElsewhere || workloads) ? Labels.VARIANT : other, UnaryOperator.identity());
    }

    /** "ro master, ro patched, rw master, rw patched" are two labels. */
    private boolean splitInTwo(String other) {
        for (String pattern : List.of("(.+) (\\S+)", "(\\S+) (.+)", "(.+)[-_/](.+)", "(.+?)[-_/](.+)")) {
            Pattern form = Pattern.compile(pattern);
            if (values.size() < 4 || !values.stream().allMatch(form.asMatchPredicate())) {
                continue;
            }
            UnaryOperator<String> first =
                    value -> form.matcher(value).replaceFirst("$1").replaceFirst(",$", "");
            UnaryOperator<String> second =
                    value -> form.matcher(value).replaceFirst("$2").replaceAll("^\\(|\\)$", "");
            List<String> firsts = values.stream().map(first).distinct().toList();
            List<String> seconds = values.stream().map(second).distinct().toList();
            if (firsts.size() > 1 && seconds.size() > 1 && firsts.size() * seconds.size() == values.size()) {
                boolean variantFirst = seconds.stream().noneMatch(Words::suggestsBaseline)
                        && (firsts.stream().anyMatch(Words::suggestsVariant)
                                || seconds.stream().allMatch(Words::suggestsWorkload));
                label(Labels.VARIANT, variantFirst ? first : second);
                label(other, variantFirst ? second : first);
                return true;
            }
        }
        return false;
    }

    private void label(String name, UnaryOperator<String> value) {
        measures.forEach(measure -> measure.labels.put(name, value.apply(measure.rest)));
    }

    /** The last numeric label that a caption speaks of, and the table lacks. */
    private static @Nullable String mentioned(String caption, Set<String> taken) {
        String name = null;
        for (Matcher words = WORD.matcher(caption); words.find(); ) {
            String label = words.group().length() > 2 ? ColumnNames.countedLabel(words.group()) : null;
            name = label == null || taken.contains(label) || label.equals(Labels.RUN) ? name : label;
        }
        return name;
    }
}

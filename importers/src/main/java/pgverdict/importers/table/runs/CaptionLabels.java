package pgverdict.importers.table.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pgverdict.analysis.model.Labels;
import pgverdict.importers.table.words.Captions;
import pgverdict.importers.table.words.Phrase;
import pgverdict.importers.table.words.Words;

/** Tells the tables of one file apart by their captions, where their runs would otherwise be pooled as repeats. */
final class CaptionLabels {
    private static final String TABLE = "table";

    private final List<ReadTable> tables;

    private CaptionLabels(List<ReadTable> tables) {
        this.tables = tables;
    }

    static void apply(List<ReadTable> ofFile) {
        Map<Set<String>, List<ReadTable>> byShape = ofFile.stream()
                .filter(table -> table.original == null && !table.drafts.isEmpty())
                .collect(Collectors.groupingBy(
                        table -> Figure.setUp(table.drafts.get(0).labels).keySet()));
        byShape.values().stream().filter(alike -> alike.size() > 1).forEach(alike -> new CaptionLabels(alike).apply());
    }

    private void apply() {
        List<Function<ReadTable, String>> sources = new ArrayList<>();
        int depth = tables.stream()
                .mapToInt(table -> table.grid.context().sections().size())
                .max()
                .orElse(0);
        for (int level = 0; level < depth; level++) {
            int index = level;
            sources.add(table -> section(table, index));
        }
        sources.add(table -> Captions.lastSentence(table.grid.context().above()));
        boolean clashed = clash();
        for (Function<ReadTable, String> source : sources) {
            List<String> texts = tables.stream().map(source).toList();
            takeLabels(texts.stream().map(Phrase::labelsIn).toList(), clashed);
            if (clash()) {
                takeNames(Captions.differences(texts));
            }
        }
        if (clash()) {
            number();
        }
    }

    private static String section(ReadTable table, int level) {
        List<String> sections = table.grid.context().sections();
        return level < sections.size() ? sections.get(level) : "";
    }

    private boolean clash() {
        for (int later = 1; later < tables.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                if (clash(tables.get(earlier), tables.get(later))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Even equal numbers are different runs under "Before" and "After". */
    private static boolean clash(ReadTable a, ReadTable b) {
        if (!Figure.setUp(a.captionLabels).equals(Figure.setUp(b.captionLabels))) {
            return false;
        }
        Overlap overlap = new Overlap(a, b);
        boolean named = !a.hasLabel(Labels.VARIANT)
                && Captions.namesVariant(a.grid.context())
                && Captions.namesVariant(b.grid.context())
                && !a.grid.context().caption().equals(b.grid.context().caption());
        return overlap.conflicts() || (overlap.agreements() > 0 && named);
    }

    /** "8 clients", "scale 100" and "run 2" count where they differ from table to table. */
    private void takeLabels(List<Phrase> phrases, boolean clashed) {
        Set<String> names = new LinkedHashSet<>();
        phrases.forEach(phrase -> names.addAll(phrase.labels().keySet()));
        for (String name : names) {
            List<String> values = phrases.stream()
                    .map(phrase -> phrase.labels().getOrDefault(name, ""))
                    .toList();
            boolean differs = values.stream().distinct().count() > 1 && (clashed || !values.contains(""));
            if (differs
                    && tables.stream().noneMatch(table -> table.hasLabel(name))
                    && !(name.equals(Labels.RUN) && values.contains(""))) {
                label(name, values);
            }
        }
    }

    private void takeNames(List<String> names) {
        if (names.stream().distinct().count() < 2 || !separates(names)) {
            return;
        }
        List<String> given = names.stream().filter(name -> !name.isEmpty()).toList();
        boolean variants = given.stream().anyMatch(Words::suggestsVariant);
        boolean workloads = given.stream().allMatch(Words::suggestsWorkload) && !variants;
        boolean deeper = !variants && tables.stream().allMatch(table -> Captions.namesVariant(table.grid.context()));
        String name = workloads ? Labels.WORKLOAD : deeper ? "section" : Labels.VARIANT;
        for (String next : List.of("section", "caption", TABLE)) {
            String wanted = name;
            name = tables.stream().anyMatch(table -> table.hasLabel(wanted)) ? next : name;
        }
        label(
                name,
                IntStream.range(0, names.size())
                        .mapToObj(i -> !names.get(i).isEmpty()
                                ? names.get(i)
                                : tables.get(i).grid.context().quoted() ? "quoted" : "untitled")
                        .toList());
        if (name.equals(Labels.VARIANT) && !variants) {
            tables.get(0)
                    .note("The captions of the tables are taken as their variants: "
                            + String.join(", ", new LinkedHashSet<>(given)) + ".");
        }
    }

    /** Whether the names tell any two clashing tables apart, and are not merely "Throughput" and "Latency". */
    private boolean separates(List<String> names) {
        for (int later = 1; later < tables.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                if (!names.get(earlier).equals(names.get(later)) && clash(tables.get(earlier), tables.get(later))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Numbers the tables of each metric, so that the first of TPS and the first of WAL stay together. */
    private void number() {
        Map<List<Object>, Integer> seen = new HashMap<>();
        boolean variants = tables.stream().anyMatch(table -> table.hasLabel(Labels.VARIANT));
        List<String> numbers = tables.stream()
                .map(table -> seen.merge(
                        List.of(
                                Map.copyOf(table.captionLabels),
                                table.drafts.get(0).metrics.keySet().iterator().next()),
                        1,
                        Integer::sum))
                .map(number -> (variants ? "" : "table ") + number)
                .toList();
        label(variants ? TABLE : Labels.VARIANT, numbers);
        tables.get(1)
                .note(
                        "Tables here give different numbers for the same labels, and no caption says why. They are kept apart as "
                                + (variants ? "table 1, 2 and so on." : "variants."));
    }

    private void label(String name, List<String> values) {
        for (int i = 0; i < tables.size(); i++) {
            if (!values.get(i).isEmpty()) {
                tables.get(i).label(name, values.get(i));
            }
        }
    }
}

package pgverdict.importers.layout;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Run;

/** Finds a label's name for a factor that is not the variant. */
final class FactorNames {
    private final List<Run> runs;
    private final Set<String> taken = new HashSet<>(List.of(Labels.VARIANT, Labels.RUN, Labels.BLOCK));

    FactorNames(List<Run> runs) {
        this.runs = runs;
        runs.forEach(run -> taken.addAll(run.labels().keySet()));
    }

    void assign(Factor factor) {
        factor.family().pieces().stream().map(Piece::label).forEach(taken::add);
        String wanted = wanted(factor);
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + number;
        }
        factor.label(name);
    }

    boolean isWorkload(Factor factor) {
        Set<String> values = factor.values();
        if (Vocabulary.likenessToVariants(values) != Vocabulary.PLAIN_WORDS) {
            return false;
        }
        return values.stream().allMatch(Vocabulary::namesAWorkload)
                || (Vocabulary.namesAWorkload(factor.key()) && values.contains("only"))
                || runs.stream()
                        .allMatch(run ->
                                run.labels().getOrDefault(Labels.WORKLOAD, "").contains(factor.of(run)));
    }

    /** Round numbers with no key, above pgbench runs whose custom script hid the scale. */
    boolean isHiddenScale(Factor factor) {
        return factor.key().isEmpty()
                && !taken.contains(Labels.SCALE)
                && factor.family().pieces().stream().noneMatch(piece -> Labels.SCALE.equals(piece.label()))
                && runs.stream().allMatch(run -> "pgbench".equals(run.details().get(Details.TOOL)))
                && factor.values().stream().allMatch(value -> value.matches("0*1|\\d*[05]"));
    }

    private String wanted(Factor factor) {
        Set<String> values = factor.values();
        if (isHiddenScale(factor)) {
            return Labels.SCALE;
        }
        Optional<String> key = keyOf(factor);
        if (key.isPresent()) {
            return taken.contains(key.get()) ? key.get() + "_in_path" : key.get();
        }
        if (isWorkload(factor)) {
            return taken.contains(Labels.WORKLOAD) ? "test" : Labels.WORKLOAD;
        }
        if (values.stream().allMatch(Vocabulary::isVersion)) {
            return "version";
        }
        return factor.family().isInFolderName(factor.piece()) ? "folder" : "file";
    }

    /** The words before a value that means nothing without them, as in shared_buffers=1GB or jit-off. */
    private static Optional<String> keyOf(Factor factor) {
        Family family = factor.family();
        Piece piece = factor.piece();
        if (!family.separatorBefore(piece).equals("=") && !Widening.needsItsKey(piece)) {
            return Optional.empty();
        }
        return family.keyOf(piece)
                .map(key -> family.separatorBefore(piece).matches("[=-]") ? withWordsBefore(family, key) : key.first())
                .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}_]+", "_"))
                .map(name -> switch (name) {
                    case "j", "jobs" -> Details.THREADS;
                    case "pg", "v", "postgres", "postgresql" -> "version";
                    default -> name;
                });
    }

    private static String withWordsBefore(Family family, Piece word) {
        return family.beside(word, -1)
                .filter(before -> Widening.isTellingWord(before)
                        && family.separatorBefore(word).equals("_"))
                .map(before -> withWordsBefore(family, before) + "_" + word.first())
                .orElse(word.first());
    }
}

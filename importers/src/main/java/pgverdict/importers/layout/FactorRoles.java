package pgverdict.importers.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Run;

/** Picks the likeliest factor as the variant, and makes each other one a part of it, a label, or nothing. */
final class FactorRoles {
    private static final int GIVEN_SIDE_BY_SIDE = 45;
    private static final int KEYED_AS_VARIANT = 40;
    private static final int OTHER_SERVER = 15;
    private static final int FOLLOWS_FROM_CONTENT = -55;
    private static final int VARIANT_IN_A_TABLE = 50;

    private final List<Run> runs;
    private final SideBySide sides;
    private final FactorNames names;

    FactorRoles(List<Run> runs, SideBySide sides) {
        this.runs = runs;
        this.sides = sides;
        names = new FactorNames(runs);
    }

    void assign(List<Factor> factors) {
        List<Factor> others = new ArrayList<>(factors);
        Optional<Factor> variant = likeliestVariant(factors);
        if (variant.isPresent()) {
            others.remove(variant.get());
            variant.get().label(Labels.VARIANT);
            List<Factor> parts = new ArrayList<>(List.of(variant.get()));
            for (Factor factor : List.copyOf(others)) {
                if (isNestedIn(variant.get(), factor)) {
                    others.remove(factor);
                    assignNested(factor, parts, List.copyOf(others));
                }
            }
        }
        // From the inside out, so that of two factors that say the same the outer one stays.
        for (int i = others.size() - 1; i >= 0; i--) {
            Factor factor = others.remove(i);
            if (Dependence.follows(runs, factor::of, withContent(others))) {
                factor.label(Element.IGNORED);
            } else {
                others.add(i, factor);
            }
        }
        others.forEach(names::assign);
    }

    private Optional<Factor> likeliestVariant(List<Factor> factors) {
        int toBeat = likenessOfStatedVariants();
        Map<Factor, Integer> scores = new HashMap<>();
        factors.forEach(factor -> scores.put(factor, score(factor, factors.size())));
        return factors.stream()
                .filter(factor -> scores.getOrDefault(factor, 0) > toBeat)
                .max(Comparator.comparingInt(factor -> scores.getOrDefault(factor, 0)));
    }

    /** Below zero for a factor that is no variant even if there is no other. */
    private int score(Factor factor, int rivals) {
        boolean given = sides.decide(runs, factor::of);
        boolean fromContent = Dependence.follows(runs, factor::of, Dependence::content);
        if (fromContent && runs.stream().allMatch(run -> run.labels().containsKey(Labels.VARIANT))) {
            return -1;
        }
        if (names.isWorkload(factor) && (fromContent || !given || rivals > 1)) {
            return -1;
        }
        if (!given && names.isHiddenScale(factor)) {
            return -1;
        }
        return Vocabulary.likenessToVariants(factor.values())
                + (given ? GIVEN_SIDE_BY_SIDE : 0)
                + (Vocabulary.isVariantKey(factor.key()) ? KEYED_AS_VARIANT : 0)
                + (Dependence.follows(runs, factor::of, Dependence::server) ? OTHER_SERVER : 0)
                + (fromContent ? FOLLOWS_FROM_CONTENT : 0);
    }

    /** What a path must beat when the files name variants themselves. A table's column is surer than a heading. */
    private int likenessOfStatedVariants() {
        Set<String> stated = new LinkedHashSet<>();
        boolean inTable = false;
        for (Run run : runs) {
            String variant = run.labels().get(Labels.VARIANT);
            if (variant != null) {
                stated.add(variant);
                inTable |= !run.details().containsKey(Details.TOOL);
            }
        }
        if (stated.size() < 2) {
            return -1;
        }
        return Vocabulary.likenessToVariants(stated) + (inTable ? VARIANT_IN_A_TABLE : -1);
    }

    /** If no two variants share a value of it, it cannot be a label: their cells would never meet. */
    private boolean isNestedIn(Factor variant, Factor factor) {
        List<Run> having =
                runs.stream().filter(run -> !factor.of(run).isEmpty()).toList();
        return Dependence.follows(having, variant::of, factor::of);
    }

    private void assignNested(Factor factor, List<Factor> parts, List<Factor> others) {
        List<Factor> known = new ArrayList<>(parts);
        known.addAll(others.stream()
                .filter(other -> !isNestedIn(parts.get(0), other))
                .toList());
        boolean fillsGaps = runs.stream()
                .anyMatch(run -> parts.stream().allMatch(part -> part.of(run).isEmpty())
                        && !factor.of(run).isEmpty());
        Function<Run, List<Object>> cell = withContent(known);
        if (!fillsGaps && Dependence.follows(runs, factor::of, cell)) {
            boolean restatesVariant = Dependence.follows(runs, factor::of, run -> valuesOf(parts, run));
            factor.label(restatesVariant && adjoins(factor) ? Labels.VARIANT : Element.IGNORED);
        } else if (countsRepeats(factor, cell)) {
            factor.label(Labels.RUN);
        } else {
            factor.label(Labels.VARIANT);
            parts.add(factor);
        }
    }

    private boolean countsRepeats(Factor factor, Function<Run, List<Object>> cell) {
        return runs.stream()
                .collect(Collectors.groupingBy(cell, Collectors.mapping(factor::of, Collectors.toSet())))
                .values()
                .stream()
                .allMatch(Counters::differOnlyInCount);
    }

    /** Whether it is in the same name as the variant, as in 01-baseline. A commit's hash would only clutter it. */
    private static boolean adjoins(Factor factor) {
        if (factor.values().stream().allMatch(value -> value.matches("[0-9a-f]{7,}"))) {
            return false;
        }
        return factor.pieces().entrySet().stream()
                .anyMatch(entry -> entry.getKey().pieces().stream()
                        .anyMatch(piece -> Labels.VARIANT.equals(piece.label())
                                && piece.depth() == entry.getValue().depth()));
    }

    private static Function<Run, List<Object>> withContent(List<Factor> factors) {
        return run -> List.of(valuesOf(factors, run), Dependence.content(run));
    }

    private static List<String> valuesOf(List<Factor> factors, Run run) {
        return factors.stream().map(factor -> factor.of(run)).toList();
    }
}

package pgverdict.analysis.prepare;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import pgverdict.analysis.internal.Renames;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.NaturalOrder;
import pgverdict.analysis.model.StatedRatio;
import pgverdict.analysis.result.Baseline;
import pgverdict.analysis.result.Baseline.Reason;
import pgverdict.analysis.result.RunUse;

/** Picks the baseline. */
public final class BaselineRule {
    private BaselineRule() {}

    public static Optional<Baseline> pick(Dataset dataset, Choices choices, Prepared prepared) {
        Optional<Baseline> picked = among(dataset, choices, prepared);
        if (choices.baseline() != null || !choices.filters().containsKey(prepared.by())) {
            return picked;
        }
        Choices all = choices.toBuilder().filters(Map.of()).build();
        return picked.flatMap(own -> among(dataset, all, Prepared.of(dataset, all))
                .map(usual -> new Baseline(own.value(), own.reason(), own.byAlphabet(), usual.value())));
    }

    private static Optional<Baseline> among(Dataset dataset, Choices choices, Prepared prepared) {
        List<String> variants = prepared.variants();
        if (variants.isEmpty()) {
            return Optional.empty();
        }
        Map<String, String> renames = Renames.of(choices).within(prepared.by());
        Optional<Baseline> named = as(Reason.CHOSEN, Optional.ofNullable(choices.baseline()))
                .or(() -> as(
                        Reason.DECLARED,
                        Optional.ofNullable(dataset.declaredBaseline())
                                .map(name -> renames.getOrDefault(name, name))
                                .filter(variants::contains)));
        if (choices.baselinePrevious()) {
            return Optional.of(startOfSeries(named, prepared));
        }
        return named.or(() -> inferred(dataset, renames, prepared, ComparableVariants.of(prepared, choices)));
    }

    /** The value whose name marks it as a baseline, such as master or the oldest version. */
    public static Optional<String> byName(List<String> values) {
        return BaselineNames.pick(values)
                .or(() -> BaselineNames.oldestVersion(BaselineNames.withoutCandidates(values)));
    }

    /** Where only the alphabet orders the variants, a name such as master still goes first. */
    private static Baseline startOfSeries(Optional<Baseline> named, Prepared prepared) {
        List<String> series = prepared.variants().stream()
                .sorted(prepared.order().ofValues(prepared.by()))
                .toList();
        boolean alphabet = onlyTheAlphabetOrders(series, prepared);
        Optional<String> start =
                named.map(Baseline::value).or(() -> alphabet ? BaselineNames.pick(series) : Optional.empty());
        List<String> plain = LabelOrder.areQuantities(series) ? series : BaselineNames.withoutCandidates(series);
        boolean settledByName = series.size() == 2 && (start.isPresent() || plain.size() == 1);
        return new Baseline(start.orElse(plain.get(0)), Reason.PREVIOUS, alphabet && !settledByName);
    }

    private static Optional<Baseline> inferred(
            Dataset dataset, Map<String, String> renames, Prepared prepared, List<String> variants) {
        List<String> plain = BaselineNames.withoutCandidates(variants);
        return as(Reason.STATED_RATIO, impliedByRatios(dataset, prepared, variants))
                .or(() -> as(Reason.NAME, BaselineNames.pick(variants).or(() -> byFormerName(variants, renames))))
                .or(() -> as(Reason.NAME, BaselineNames.oldestVersion(plain)))
                .or(() -> {
                    String first = first(plain, prepared);
                    Reason reason = first.equals(first(variants, prepared)) ? Reason.FIRST : Reason.NAME;
                    return Optional.of(new Baseline(first, reason, onlyTheAlphabetOrders(plain, prepared)));
                });
    }

    /** Where blocks were run in random order, which variant leads the table is chance, so the names decide. */
    private static String first(List<String> variants, Prepared prepared) {
        // A table of scales or client counts reads from the least up, wherever it starts.
        return (isShuffled(prepared) || areNumbers(variants, prepared) ? NaturalOrder.sorted(variants) : variants)
                .get(0);
    }

    /** Files are read in the order of their names, whereas the rows of one file are in their author's order. */
    private static boolean onlyTheAlphabetOrders(List<String> variants, Prepared prepared) {
        if (variants.size() < 2 || LabelOrder.areQuantities(variants)) {
            return false;
        }
        Map<String, String> fileOf = new HashMap<>();
        prepared.runs()
                .forEach(use -> fileOf.putIfAbsent(
                        prepared.variantOf(use.run()), use.run().source().path()));
        return isShuffled(prepared)
                || (variants.stream().map(fileOf::get).distinct().count() > 1
                        && variants.get(0).equals(NaturalOrder.sorted(variants).get(0)));
    }

    private static boolean isShuffled(Prepared prepared) {
        Map<String, String> leaderOfBlock = new HashMap<>();
        for (RunUse use : prepared.runs()) {
            String block = use.run().labels().get(Labels.BLOCK);
            if (block != null) {
                leaderOfBlock.putIfAbsent(block, prepared.variantOf(use.run()));
            }
        }
        return leaderOfBlock.values().stream().distinct().count() > 1;
    }

    private static boolean areNumbers(List<String> variants, Prepared prepared) {
        return !prepared.by().equals(Labels.VARIANT)
                && variants.stream()
                        .allMatch(value -> NaturalOrder.number(value).isPresent());
    }

    private static Optional<Baseline> as(Reason reason, Optional<String> variant) {
        return variant.map(value -> new Baseline(value, reason));
    }

    /** The variant that the most stated ratios divide by; the earliest, where each step is set against the last. */
    private static Optional<String> impliedByRatios(Dataset dataset, Prepared prepared, List<String> variants) {
        if (dataset.statedRatios().isEmpty()) {
            return Optional.empty();
        }
        Map<String, String> variantOfRun = new HashMap<>();
        prepared.runs().forEach(use -> variantOfRun.put(use.run().id(), prepared.variantOf(use.run())));
        Function<StatedRatio.Side, String> variantOf = side -> side.runIds().isEmpty()
                ? ""
                : variantOfRun.getOrDefault(side.runIds().get(0), "");
        Map<String, Long> votes = dataset.statedRatios().stream()
                .filter(ratio -> !variantOf.apply(ratio.baseline()).equals(variantOf.apply(ratio.candidate())))
                .collect(Collectors.groupingBy(ratio -> variantOf.apply(ratio.baseline()), Collectors.counting()));
        return variants.stream()
                .filter(votes::containsKey)
                .max(Comparator.comparingLong(variant -> votes.getOrDefault(variant, 0L)));
    }

    /** Giving master a nicer name must not swap the sides. */
    private static Optional<String> byFormerName(List<String> variants, Map<String, String> renames) {
        return BaselineNames.wholeName(renames.keySet().stream()
                        .filter(old -> variants.contains(renames.get(old)))
                        .toList())
                .map(renames::get);
    }
}

package pgverdict.analysis.findings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Severity;

/** {@code shared-io}: the sides took turns, and writes that one left to the background may have slowed the other. */
final class SharedIo implements ComparisonDetector {
    /** Sides that write alike burden each other alike. */
    private static final double UNEQUAL_WAL = 1.25;

    private static final double LEAST_WAL_PER_S = 1 << 20;
    private static final List<String> DEFER_WRITES = List.of("synchronous_commit", "fsync");

    @Override
    public List<Finding> inspect(Comparison comparison) {
        List<Run> runs = Stream.concat(comparison.baseGroup().runs().stream(), comparison.otherGroup().runs().stream())
                .toList();
        if (!comparison.metric().measuresSpeed()
                || runs.stream().noneMatch(run -> run.details().containsKey(Details.TURN_MS))) {
            return List.of();
        }
        return cause(comparison, runs).stream()
                .map(cause -> new Finding(
                        "shared-io",
                        Severity.CAUTION,
                        runs.stream().map(Run::id).toList(),
                        "The sides took turns on one machine, and " + cause
                                + ", so the writes of one may have landed in the other's time.",
                        "That tends to hide a difference. Confirm it back to back, with slices off."))
                .toList();
    }

    private static Optional<String> cause(Comparison comparison, List<Run> runs) {
        if (runs.stream().anyMatch(run -> run.numericDetail(Details.CHECKPOINTS).orElse(0) > 0)) {
            return Optional.of("a checkpoint ran meanwhile");
        }
        double base = walRate(comparison.baseGroup());
        double other = walRate(comparison.otherGroup());
        if (Math.max(base, other) < LEAST_WAL_PER_S) {
            return Optional.empty();
        }
        return DEFER_WRITES.stream()
                .filter(name -> runs.stream()
                                .map(run -> run.details().getOrDefault(Details.SETTING_PREFIX + name, ""))
                                .distinct()
                                .count()
                        > 1)
                .findFirst()
                .map(name -> "they differ in " + name)
                .or(() -> Math.max(base, other) > UNEQUAL_WAL * Math.min(base, other)
                        ? Optional.of("one wrote much more WAL")
                        : Optional.empty());
    }

    private static double walRate(Group group) {
        return group.runs().stream()
                .flatMapToDouble(run -> run.value(Metrics.WAL_BYTES_PER_S).stream())
                .average()
                .orElse(0);
    }
}

package pgverdict.analysis.findings;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Severity;
import pgverdict.analysis.wording.Figures;

/** {@code unequal-checkpoints}: one side's runs met more checkpoints, each of which costs writes and full-page images. */
final class UnequalCheckpoints implements ComparisonDetector {
    private static final double LEAST_GAP = 0.5;
    private static final double LEAST_SHARE = 0.25;
    private static final Set<String> CAUSES =
            Set.of("max_wal_size", "checkpoint_timeout", "checkpoint_completion_target", "full_page_writes");

    @Override
    public List<Finding> inspect(Comparison comparison) {
        OptionalDouble base = mean(comparison.baseGroup());
        OptionalDouble other = mean(comparison.otherGroup());
        if (base.isEmpty() || other.isEmpty() || comparison.metric().kind() == Metric.Kind.OTHER) {
            return List.of();
        }
        double most = Math.max(base.getAsDouble(), other.getAsDouble());
        if (Math.abs(base.getAsDouble() - other.getAsDouble()) < Math.max(LEAST_GAP, LEAST_SHARE * most)) {
            return List.of();
        }
        boolean meant = CAUSES.stream().anyMatch(name -> differ(comparison, Details.SETTING_PREFIX + name));
        return List.of(
                new Finding(
                        "unequal-checkpoints",
                        meant ? Severity.NOTE : Severity.CAUTION,
                        Stream.concat(
                                        comparison.baseGroup().runIds().stream(),
                                        comparison.otherGroup().runIds().stream())
                                .toList(),
                        "Checkpoints in a run, on average: " + Figures.fixed(base.getAsDouble(), 1) + " for "
                                + comparison.baseline() + ", and " + Figures.fixed(other.getAsDouble(), 1) + " for "
                                + comparison.candidate() + ".",
                        meant
                                ? "The sides' settings explain this, so it is part of the effect."
                                : "Make the runs long enough for several checkpoints on each side, or raise max_wal_size until there is none."));
    }

    private static boolean differ(Comparison comparison, String detail) {
        return !Objects.equals(
                comparison.baseGroup().runs().get(0).details().get(detail),
                comparison.otherGroup().runs().get(0).details().get(detail));
    }

    private static OptionalDouble mean(Group group) {
        return group.runs().stream()
                .flatMapToDouble(run -> run.numericDetail(Details.CHECKPOINTS).stream())
                .average();
    }
}

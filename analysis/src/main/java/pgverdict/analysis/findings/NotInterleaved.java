package pgverdict.analysis.findings;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Severity;

/** {@code not-interleaved}: whatever changed on the machine between the two series looks like an effect. */
final class NotInterleaved implements ComparisonDetector {
    @Override
    public List<Finding> inspect(Comparison comparison) {
        Group base = comparison.baseGroup();
        Group other = comparison.otherGroup();
        List<Instant> baseTimes = startTimes(base);
        List<Instant> otherTimes = startTimes(other);
        if (baseTimes.size() < 2 || otherTimes.size() < 2) {
            return List.of();
        }
        if (Collections.max(baseTimes).isBefore(Collections.min(otherTimes))) {
            return List.of(finding(base, other));
        }
        return Collections.max(otherTimes).isBefore(Collections.min(baseTimes))
                ? List.of(finding(other, base))
                : List.of();
    }

    /** Empty unless every run has one. */
    private static List<Instant> startTimes(Group group) {
        List<Instant> times =
                group.runs().stream().flatMap(run -> run.startTime().stream()).toList();
        return times.size() == group.runs().size() ? times : List.of();
    }

    private static Finding finding(Group first, Group second) {
        return new Finding(
                "not-interleaved",
                Severity.CAUTION,
                Stream.concat(first.runIds().stream(), second.runIds().stream()).toList(),
                "All " + first.runs().size() + " runs of " + first.variant() + " came before all "
                        + second.runs().size() + " of " + second.variant()
                        + ", so a change in the machine between them would pass for an effect.",
                "Let the variants take turns, in random order within each block.");
    }
}

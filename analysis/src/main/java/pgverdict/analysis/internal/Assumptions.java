package pgverdict.analysis.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Group;

/** What a result takes on trust. Text and charts both say so. */
public final class Assumptions {
    private static final double WITHIN_DRIFT = 0.1;

    private Assumptions() {}

    /** Where the order is known and the sides did not take turns, {@code not-interleaved} says so. */
    public static boolean sidesTookTurns(Comparison comparison) {
        Double ratio = comparison.ratio();
        if (!comparison.verdict().isChange()
                || !comparison.metric().measuresSpeed()
                || ratio == null
                || Math.abs(ratio - 1) >= WITHIN_DRIFT) {
            return false;
        }
        List<Run> runs = Stream.concat(comparison.baseGroup().runs().stream(), comparison.otherGroup().runs().stream())
                .toList();
        return !runs.stream().allMatch(run -> run.startTime().isPresent())
                && !runs.stream().allMatch(run -> run.labels().containsKey(Labels.BLOCK));
    }

    public static boolean runsAreEquallyLong(Group group) {
        return group.metric().ratioOnly()
                && group.runs().stream().anyMatch(run -> run.seconds().isEmpty());
    }

    /** The level of such runs is the machine's, and says little: only the ratios within blocks count. */
    public static boolean isSliced(Group group) {
        return group.runs().stream().allMatch(run -> run.details().containsKey(Details.TURN_MS));
    }

    /** What lowers the absolute figures of live runs. */
    public enum Confinement {
        SLICED,
        PINNED,
        SLICED_PINNED
    }

    public static Optional<Confinement> confinement(Stream<Run> runs) {
        List<Run> confined = runs.filter(run -> run.details().containsKey(Details.TURN_MS)
                        || run.details().containsKey(Details.PINNED))
                .toList();
        boolean sliced = confined.stream().anyMatch(run -> run.details().containsKey(Details.TURN_MS));
        boolean pinned = confined.stream().anyMatch(run -> run.details().containsKey(Details.PINNED));
        return confined.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        sliced && pinned
                                ? Confinement.SLICED_PINNED
                                : sliced ? Confinement.SLICED : Confinement.PINNED);
    }
}

package pgverdict.analysis.findings;

import java.util.List;
import pgverdict.analysis.compare.Pairs;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.stats.Moments;

/**
 * What lies beside a group in its cell.
 *
 * @param peers the other variants' groups of the same metric, in the natural order of their names
 */
record Surroundings(List<Group> peers, String baseline, Choices choices) {
    /** The two sides of a comparison. */
    record Matchup(Group base, Group other) {}

    /** The comparisons that {@code group} takes part in. */
    List<Matchup> matchups(Group group) {
        return group.variant().equals(baseline)
                ? peers.stream().map(peer -> new Matchup(group, peer)).toList()
                : peers.stream()
                        .filter(peer -> peer.variant().equals(baseline))
                        .map(base -> new Matchup(base, group))
                        .toList();
    }

    /**
     * Whether a pattern in the group's runs does no harm, because pairs decide all its comparisons and the other
     * side moved with it: the ratios within blocks then vary less than the group's own runs do.
     */
    boolean pairingAbsorbs(Group group, LogValues logs) {
        List<Matchup> matchups = matchups(group);
        return !matchups.isEmpty()
                && matchups.stream().allMatch(matchup -> {
                    Pairs pairs = Pairs.of(matchup.base(), matchup.other(), choices);
                    return pairs.decide(choices)
                            && Moments.of(pairs.complete().stream()
                                                    .mapToDouble(pair -> Math.log(pair.other() / pair.base()))
                                                    .toArray())
                                            .variance()
                                    < Moments.of(logs.toArray()).variance();
                });
    }
}

package pgverdict.analysis.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pgverdict.analysis.internal.Assumptions;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.result.Group;

/**
 * The complete blocks of two groups. A side with several runs in a block is represented by their mean.
 *
 * @param unpaired the runs that have no partner
 */
public record Pairs(List<Pair> complete, List<Run> unpaired) {
    public record Pair(double base, double other) {}

    /** With fewer, the degrees of freedom that pairing gives up cost more than it saves. */
    private static final int ENOUGH_TO_DECIDE = 5;

    private static final Pairs NONE = new Pairs(List.of(), List.of());

    public static Pairs of(Group base, Group other, Choices choices) {
        Pairs blocks = by(Labels.BLOCK, base, other);
        return blocks.complete.isEmpty() && choices.paired() ? by(Labels.RUN, base, other) : blocks;
    }

    public boolean decide(Choices choices) {
        return complete.size() >= (choices.paired() ? 2 : ENOUGH_TO_DECIDE);
    }

    /** The runs of a sliced block share nearly all their noise, so two pairs are worth more than Welch's test. */
    public boolean decide(Choices choices, Group side) {
        return decide(choices) || (complete.size() >= 2 && Assumptions.isSliced(side));
    }

    double[] baseValues() {
        return complete.stream().mapToDouble(Pair::base).toArray();
    }

    double[] otherValues() {
        return complete.stream().mapToDouble(Pair::other).toArray();
    }

    private static Pairs by(String label, Group base, Group other) {
        Map<String, List<Run>> baseBlocks = blocks(label, base);
        if (baseBlocks.isEmpty() || !Samples.areRuns(base) || !Samples.areRuns(other)) {
            return NONE;
        }
        Map<String, List<Run>> otherBlocks = blocks(label, other);
        List<Pair> complete = new ArrayList<>();
        baseBlocks.forEach((block, runs) -> {
            List<Run> partners = otherBlocks.get(block);
            if (partners != null) {
                complete.add(new Pair(mean(runs, base.metric()), mean(partners, base.metric())));
            }
        });
        List<Run> unpaired = Stream.concat(base.runs().stream(), other.runs().stream())
                .filter(run -> !baseBlocks.containsKey(run.labels().get(label))
                        || !otherBlocks.containsKey(run.labels().get(label)))
                .toList();
        return new Pairs(complete, unpaired);
    }

    private static Map<String, List<Run>> blocks(String label, Group group) {
        Map<String, List<Run>> blocks = new LinkedHashMap<>();
        for (Run run : group.runs()) {
            String block = run.labels().get(label);
            if (block != null) {
                blocks.computeIfAbsent(block, name -> new ArrayList<>()).add(run);
            }
        }
        return blocks;
    }

    private static double mean(List<Run> runs, Metric metric) {
        return runs.stream()
                .mapToDouble(run -> run.value(metric.name()).orElseThrow())
                .average()
                .orElseThrow();
    }
}

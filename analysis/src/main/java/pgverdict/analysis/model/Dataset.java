package pgverdict.analysis.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that was read.
 *
 * @param runs in the table's order, or the natural order of their paths; ids are unique
 * @param declaredBaseline the variant that the source itself names: an experiment's first, or a row marked so
 */
public record Dataset(
        List<Run> runs,
        List<Problem> problems,
        List<StatedRatio> statedRatios,
        @Nullable String declaredBaseline) {
    public Dataset {
        runs = List.copyOf(runs);
        problems = List.copyOf(problems);
        statedRatios = List.copyOf(statedRatios);
    }

    public static Dataset of(List<Run> runs) {
        return new Dataset(runs, List.of(), List.of(), null);
    }
}

package pgverdict.analysis.compare;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Run;

/** The order in which runs were made, where it is known. A table's row order is not evidence: people sort. */
final class RunOrder {
    private static final List<Function<Run, OptionalDouble>> CLOCKS = List.of(
            run -> run.startTime().stream().mapToDouble(Instant::toEpochMilli).findAny(),
            run -> run.numericLabel(Labels.BLOCK),
            run -> run.numericLabel(Labels.RUN));

    private RunOrder() {}

    static Optional<List<Run>> inTime(List<Run> runs) {
        if (runs.size() == 1) {
            return Optional.of(runs);
        }
        for (Function<Run, OptionalDouble> clock : CLOCKS) {
            Optional<List<Run>> ordered = by(clock, runs);
            if (ordered.isPresent()) {
                return ordered;
            }
        }
        String file = runs.get(0).source().path();
        return by(
                run -> run.placeInLog() > 0 && run.source().path().equals(file)
                        ? OptionalDouble.of(run.placeInLog())
                        : OptionalDouble.empty(),
                runs);
    }

    private static Optional<List<Run>> by(Function<Run, OptionalDouble> clock, List<Run> runs) {
        Map<Double, Run> ordered = new TreeMap<>();
        for (Run run : runs) {
            OptionalDouble time = clock.apply(run);
            if (time.isEmpty() || ordered.put(time.getAsDouble(), run) != null) {
                return Optional.empty();
            }
        }
        return Optional.of(List.copyOf(ordered.values()));
    }
}

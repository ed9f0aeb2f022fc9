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
        double[] times = new double[runs.size()];
        boolean inOrder = true;
        for (int at = 0; at < times.length; at++) {
            OptionalDouble time = clock.apply(runs.get(at));
            if (time.isEmpty()) {
                return Optional.empty();
            }
            times[at] = time.getAsDouble();
            inOrder &= at == 0 || times[at - 1] < times[at];
        }
        if (inOrder) {
            return Optional.of(runs);
        }
        Map<Double, Run> ordered = new TreeMap<>();
        for (int at = 0; at < times.length; at++) {
            if (ordered.put(times[at], runs.get(at)) != null) {
                return Optional.empty();
            }
        }
        return Optional.of(List.copyOf(ordered.values()));
    }
}

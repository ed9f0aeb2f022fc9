package pgverdict.app.window.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import pgverdict.reports.internal.kinds.Plot;
import pgverdict.runner.Phase;
import pgverdict.runner.load.Throughput;
import pgverdict.runner.plan.Slot;

/** One cell's latest throughput readings, with its runs laid end to end. */
final class Trace {
    /** Ten minutes' worth. The window shares the machine with what it measures, so drawing must stay cheap. */
    static final int MOST_READINGS = 600;

    /** One run's warm-up or measurement. Its points are seconds of load since the start, and TPS. */
    record Stretch(Slot slot, Phase phase, double start, List<Plot.Point> points) {}

    private final Deque<Stretch> stretches = new ArrayDeque<>();
    private double end;
    private int readings;

    void add(Slot slot, Phase phase, Throughput throughput) {
        Stretch last = stretches.peekLast();
        if (last == null || !last.slot().equals(slot) || last.phase() != phase) {
            last = new Stretch(slot, phase, end, new ArrayList<>());
            stretches.add(last);
        }
        end = last.start() + throughput.seconds();
        last.points().add(new Plot.Point(end, throughput.tps()));
        if (++readings > MOST_READINGS) {
            readings--;
            List<Plot.Point> oldest = stretches.getFirst().points();
            oldest.remove(0);
            if (oldest.isEmpty()) {
                stretches.removeFirst();
            }
        }
    }

    Plot plot() {
        List<Plot.Line> lines = stretches.stream()
                .map(stretch -> new Plot.Line(
                        stretch.slot().side(),
                        stretch.phase() == Phase.MEASURING ? Plot.Style.SOLID : Plot.Style.FAINT,
                        List.copyOf(stretch.points())))
                .toList();
        DoubleSummaryStatistics tps = lines.stream()
                .flatMap(line -> line.points().stream())
                .mapToDouble(Plot.Point::y)
                .summaryStatistics();
        double from =
                lines.isEmpty() ? 0 : Math.max(0, lines.get(0).points().get(0).x() - 1);
        return new Plot(
                new Plot.Axis("seconds of load", from, Math.max(end, from + 20), "", false),
                new Plot.Axis("", 0, Math.max(1, tps.getMax() * 1.125), "", false),
                lines);
    }
}

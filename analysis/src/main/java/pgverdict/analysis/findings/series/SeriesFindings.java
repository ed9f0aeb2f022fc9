package pgverdict.analysis.findings.series;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import pgverdict.analysis.model.TimeSeries;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Severity;
import pgverdict.analysis.wording.Figures;
import pgverdict.analysis.wording.Phrases;

/** Puts the stalls, the ramp and the step of one run's TPS into words. */
public final class SeriesFindings {
    private static final double SUSPICIOUS_BIAS = 0.05;
    private static final double NOTABLE_BIAS = 0.01;
    private static final double SUSPICIOUS_STEP = 0.15;

    private SeriesFindings() {}

    /** Looks at the series from interval {@code first} on. */
    public static List<Finding> of(String runId, TimeSeries series, int first) {
        // The very first interval also holds the time spent connecting.
        int from = Math.max(1, first);
        List<Finding> found = new ArrayList<>();
        Stalls stalls = Stalls.find(series, from);
        if (!stalls.spans().isEmpty()) {
            found.add(stall(runId, stalls));
        }
        Trace trace = Trace.of(series, from, stalls);
        for (Shape shape : Shapes.find(trace.values())) {
            found.add(shape.kind() == Shape.Kind.RAMP ? warmUp(runId, trace, shape) : levelShift(runId, trace, shape));
        }
        return found;
    }

    private static Finding stall(String runId, Stalls stalls) {
        Finding.Span longest =
                Collections.max(stalls.spans(), Comparator.comparingDouble(span -> span.to() - span.from()));
        String when = "for " + seconds(longest.to() - longest.from()) + " at " + seconds(longest.from());
        String often = stalls.spans().size() == 1
                ? when
                : stalls.spans().size() + " times"
                        + (stalls.areRegular() ? " at even intervals, as checkpoints do" : "") + ", longest " + when;
        return new Finding(
                "stall",
                stalls.areRegular() ? Severity.NOTE : byBias(stalls.share()),
                List.of(runId),
                "Run " + runId + " all but stopped " + often + " (" + Figures.percent(stalls.share())
                        + " of its time); otherwise it held " + tps(stalls.steadyTps()) + ".",
                "Look in the server's log at that time for a checkpoint, a lock or a slow disk.",
                longest);
    }

    private static Finding warmUp(String runId, Trace trace, Shape ramp) {
        double end = trace.startOf(ramp.at());
        double bias = Math.abs(ramp.before() / ramp.after() - 1) * ramp.at() / 2 / trace.values().length;
        boolean settles = ramp.at() < 0.75 * trace.values().length;
        String course = settles
                ? " and took " + seconds(end) + " to settle at " + tps(ramp.after()) + ", which moves its mean by "
                        + Figures.percent(bias)
                : " and was still moving near its end, at " + tps(ramp.after());
        return new Finding(
                "warm-up",
                ramp.beyondDoubt() ? byBias(bias) : Collections.min(List.of(byBias(bias), Severity.CAUTION)),
                List.of(runId),
                "Run " + runId + " started near " + tps(Math.max(0, ramp.before())) + course + ".",
                settles
                        ? "Trim the first " + seconds(end) + " from every run, or warm the server up before measuring."
                        : "Run for longer, or warm the server up before measuring.",
                new Finding.Span(trace.startOf(0), end));
    }

    private static Finding levelShift(String runId, Trace trace, Shape step) {
        double time = trace.startOf(step.at());
        double ratio = step.after() / step.before();
        return new Finding(
                "level-shift",
                step.beyondDoubt() && Math.abs(ratio - 1) >= SUSPICIOUS_STEP ? Severity.SUSPICIOUS : Severity.CAUTION,
                List.of(runId),
                "Run " + runId + " stepped from " + tps(step.before()) + " to a steady " + tps(step.after()) + " at "
                        + seconds(time) + " (" + Phrases.change(ratio) + "), so its mean depends on how long it ran.",
                "Find out what changed then: a query plan, a full cache, spent burst credits, another process.",
                new Finding.Span(time, trace.startOf(trace.values().length)));
    }

    /** By how far the trouble moves the run's mean. */
    private static Severity byBias(double bias) {
        return bias >= SUSPICIOUS_BIAS ? Severity.SUSPICIOUS : bias >= NOTABLE_BIAS ? Severity.CAUTION : Severity.NOTE;
    }

    private static String seconds(double seconds) {
        return Figures.number(seconds < 1 ? seconds : Math.rint(seconds)) + " s";
    }

    private static String tps(double tps) {
        return Figures.number(tps) + " TPS";
    }
}

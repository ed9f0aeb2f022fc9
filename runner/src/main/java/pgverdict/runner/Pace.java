package pgverdict.runner;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pgverdict.runner.experiment.GridPoint;
import pgverdict.runner.plan.Estimate;
import pgverdict.runner.plan.Plan;
import pgverdict.runner.plan.Slot;
import pgverdict.runner.server.Side;

/** Reports progress, and corrects the estimate of the time left by how long the runs so far have taken. */
final class Pace {
    private static final double NANOS = 1e9;

    private final Plan plan;
    private final List<Side> sides;
    private final LiveListener listener;
    private final long begun = System.nanoTime();
    private double loadingLeft;
    private double runningLeft;
    private double expected;
    private double taken;
    private double stepEstimate;
    private long stepBegun = begun;
    private long reported = begun;
    private int done;
    private int planned;
    private Phase phase = Phase.CHECKING;
    private String subject = "";
    private @Nullable Slot slot;

    Pace(Plan plan, List<Side> sides, LiveListener listener) {
        this.plan = plan;
        this.sides = sides;
        this.listener = listener;
        for (GridPoint point : Estimate.dataOf(plan.slots())) {
            sides.forEach(side -> loadingLeft += Estimate.loadSeconds(plan.experiment(), side, point));
        }
        expect(plan.slots().subList(0, plan.leastRuns()));
    }

    void expect(List<Slot> slots) {
        planned += slots.size();
        runningLeft += slots.stream().mapToDouble(this::seconds).sum();
    }

    void loading(Side side, GridPoint point) {
        double seconds = Estimate.loadSeconds(plan.experiment(), side, point);
        loadingLeft -= seconds;
        begin(seconds);
        enter(Phase.LOADING, point.data() + " for " + side.name());
    }

    void running(Slot next) {
        runningLeft -= seconds(next);
        begin(seconds(next) * slowness());
        slot = next;
        enter(Phase.RESETTING, next.describe());
    }

    /** An aborted run says little about how long the others take. */
    void finished(Slot ended, boolean typical) {
        done++;
        if (typical) {
            expected += seconds(ended);
            taken += since(stepBegun);
        }
        begin(0);
        slot = null;
        report();
    }

    void cleaningUp() {
        loadingLeft = 0;
        runningLeft = 0;
        begin(0);
        slot = null;
        enter(Phase.CLEANING_UP, "");
    }

    void enter(Phase next, String about) {
        subject = about;
        enter(next);
    }

    void enter(Phase next) {
        phase = next;
        report();
    }

    /** May be called often. */
    void pulse() {
        if (since(reported) >= 1) {
            report();
        }
    }

    private void report() {
        reported = System.nanoTime();
        double left =
                Math.max(0, loadingLeft + runningLeft * slowness()) + Math.max(0, stepEstimate - since(stepBegun));
        double elapsed = since(begun);
        listener.progressed(new LiveProgress(
                phase,
                subject,
                slot,
                done,
                planned,
                elapsed / Math.max(1e-9, elapsed + left),
                Duration.ofSeconds(Math.round(left))));
    }

    private void begin(double estimate) {
        stepEstimate = estimate;
        stepBegun = System.nanoTime();
    }

    private double slowness() {
        return expected == 0 ? 1 : taken / expected;
    }

    private double seconds(Slot one) {
        return Estimate.runSeconds(plan.experiment(), sides.get(one.side()), one.point());
    }

    private static double since(long nanos) {
        return (System.nanoTime() - nanos) / NANOS;
    }
}

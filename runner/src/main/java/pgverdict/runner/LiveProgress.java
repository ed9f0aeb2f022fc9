package pgverdict.runner;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import pgverdict.runner.plan.Slot;

/**
 * How far a live run has come since it was started or resumed.
 *
 * @param subject what the phase works on; may be empty
 * @param slot null outside the runs
 * @param runsPlanned grows when precision adds a block
 * @param fraction of the time for the planned runs, from 0 to 1
 */
public record LiveProgress(
        Phase phase,
        String subject,
        @Nullable Slot slot,
        int runsDone,
        int runsPlanned,
        double fraction,
        Duration timeLeft) {
    /** "Measuring: block 2, checksums, tpcb-like, scale 10, 8 clients". */
    public String text() {
        return phase.title() + (subject.isEmpty() ? "" : ": " + subject);
    }
}

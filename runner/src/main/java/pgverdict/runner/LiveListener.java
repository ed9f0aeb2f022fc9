package pgverdict.runner;

import pgverdict.analysis.model.Run;
import pgverdict.analysis.result.Result;
import pgverdict.runner.load.Throughput;
import pgverdict.runner.plan.Slot;

/** Hears how a live run goes. Calls come in order, on the run's own thread, and must return quickly. */
public interface LiveListener {
    /** At each new step, and about once a second while the load tool runs. */
    default void progressed(LiveProgress progress) {}

    /** About once a second, for tools that print their progress. */
    default void ticked(Slot slot, Phase phase, Throughput throughput) {}

    /** The run is on disk. It may be an aborted one. */
    default void runFinished(Slot slot, Run run) {}

    /** With the analysis of all runs so far, those before a resume included, under the default choices. */
    default void blockFinished(int block, Result result) {}

    /** Something found on the way that the plan could not know. */
    default void warned(String warning) {}

    /** Always the last call. Every process has ended, and every data directory has gone. */
    default void ended(Outcome outcome) {}
}

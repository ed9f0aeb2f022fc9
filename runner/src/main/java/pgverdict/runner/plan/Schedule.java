package pgverdict.runner.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pgverdict.runner.experiment.Experiment;
import pgverdict.runner.experiment.GridPoint;

/** The order of the runs. A block goes through the cells in turn, and in each runs every variant back to back. */
final class Schedule {
    private Schedule() {}

    /** What is left to run, up to the last block that could be needed. A block's order depends on the seed alone. */
    static List<Slot> remaining(Experiment experiment, long seed, @Nullable ResultFolder earlier) {
        List<Slot> slots = new ArrayList<>();
        List<GridPoint> points = GridPoint.of(experiment);
        // Unmixed, near seeds would start with the same order.
        Random random = new Random(new SplittableRandom(seed).nextLong());
        for (int block = 1; block <= experiment.mostBlocks(); block++) {
            for (GridPoint point : points) {
                List<Integer> order = new ArrayList<>(
                        IntStream.range(0, experiment.variants().size()).boxed().toList());
                Collections.shuffle(order, random);
                int attempt = earlier == null
                        ? 1
                        : earlier.nextAttempt(block, point, order.size()).orElse(0);
                for (int side : attempt == 0 ? List.<Integer>of() : order) {
                    slots.add(new Slot(
                            block, point, side, experiment.variants().get(side).name(), attempt));
                }
            }
        }
        return slots;
    }
}

package pgverdict.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import pgverdict.runner.experiment.GridPoint;
import pgverdict.runner.experiment.Workload;
import pgverdict.runner.plan.Slot;

/** A schedule needs no PostgreSQL. */
class BlocksTest implements Blocks.Work {
    private final List<String> steps = new ArrayList<>();

    @Override
    public boolean needs(int block, List<Slot> slots) {
        return block < 3;
    }

    @Override
    public void load() {
        steps.add("load");
    }

    @Override
    public void run(List<Slot> round) {
        steps.add(round.size() + " at scale " + round.get(0).point().scale());
    }

    @Override
    public void finished(int block) {
        steps.add("end " + block);
    }

    @Test
    void loadsOnceAndGoesPastThePlanOnlyWhileItIsNeeded() throws IOException {
        List<Slot> slots = new ArrayList<>();
        for (int block = 1; block <= 4; block++) {
            for (int scale : List.of(1, 5)) {
                GridPoint point = new GridPoint(Workload.BuiltIn.TPCB_LIKE, scale, 2);
                slots.addAll(List.of(new Slot(block, point, 0, "a", 1), new Slot(block, point, 1, "b", 1)));
            }
        }

        Blocks.run(slots, 1, this);

        assertThat(steps)
                .containsExactly(
                        "load", "2 at scale 1", "2 at scale 5", "end 1", "2 at scale 1", "2 at scale 5", "end 2");
    }
}

package pgverdict.runner;

import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import pgverdict.runner.plan.Slot;

/** Goes through a schedule block by block, and past the planned blocks only for as long as precision asks. */
final class Blocks {
    private Blocks() {}

    /** What a schedule is carried out with. */
    interface Work {
        /** Whether a block beyond the planned ones is to run. */
        boolean needs(int block, List<Slot> slots);

        /** Before the first round. */
        void load();

        /** One cell's slots of one block. */
        void run(List<Slot> round) throws IOException;

        void finished(int block);
    }

    static void run(List<Slot> slots, int plannedBlocks, Work work) throws IOException {
        boolean loaded = false;
        for (List<Slot> block : split(slots, Slot::block)) {
            int number = block.get(0).block();
            if (number > plannedBlocks && !work.needs(number, block)) {
                return;
            }
            if (!loaded) {
                work.load();
                loaded = true;
            }
            for (List<Slot> round : split(block, Slot::point)) {
                work.run(round);
            }
            work.finished(number);
        }
    }

    private static Collection<List<Slot>> split(List<Slot> slots, Function<Slot, Object> key) {
        return slots.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}

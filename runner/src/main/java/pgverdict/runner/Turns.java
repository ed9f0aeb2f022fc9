package pgverdict.runner;

import java.io.IOException;
import java.util.List;
import pgverdict.runner.plan.Slot;

/** How the sides of one block share the machine in one cell. */
interface Turns {
    /** Takes the runs as they end, with their servers still up. */
    interface Store {
        void add(Trial trial) throws IOException;
    }

    /** The {@code round} has a slot for each side, in their random order. */
    void take(List<Slot> round, Store store) throws IOException;
}

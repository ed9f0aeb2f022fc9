package pgverdict.app.window.live;

import java.nio.file.Path;
import java.util.List;

/** Shows the user what a result folder's experiment names, and runs {@code agreed} only after a yes. */
interface TrustQuestion {
    void ask(Path folder, List<String> named, Runnable agreed);

    /** Goes on at once if nothing is named. */
    default void askIfAny(Path folder, List<String> named, Runnable agreed) {
        if (named.isEmpty()) {
            agreed.run();
        } else {
            ask(folder, named, agreed);
        }
    }
}

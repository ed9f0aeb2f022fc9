package pgverdict.runner;

import java.util.Map;

/** Watches a server through a measurement. Failures are {@link RunFailure}s, and abort the run. */
interface Probe {
    /** What the probes of one run found. */
    record Findings(Map<String, String> details, Map<String, Long> counters) {}

    void before();

    /** May be called often. */
    default void tick() {}

    void after(Findings into);
}

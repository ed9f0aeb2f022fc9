package pgverdict.runner.load;

/**
 * One progress line of a running load tool.
 *
 * @param seconds since the tool started
 * @param latencyMs NaN where nothing completed, or the tool gives no mean
 */
public record Throughput(double seconds, double tps, double latencyMs) {}

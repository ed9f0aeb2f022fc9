package pgverdict.runner.internal.slices;

/**
 * A time in which one side certainly ran, and no other did. In microseconds since 1970.
 *
 * @param countsFrom the end of its head, in which waits that ran on during the hold end early, and caches refill
 */
public record Turn(long from, long countsFrom, long to) {}

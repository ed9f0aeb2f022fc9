package pgverdict.importers.pgbench;

/**
 * Successful transactions of one second, parsed and not yet counted. Parsing and counting in loops of their own keeps each
 * small, so that the JIT compiles it soon.
 */
final class Batch {
    static final int CAPACITY = 256;

    final int[] clients = new int[CAPACITY];

    /** Each a number, or a field of {@link Digits} that is not yet converted: few are ever needed. */
    final long[] numbers = new long[CAPACITY];

    final long[] latencies = new long[CAPACITY];
    final int[] scripts = new int[CAPACITY];
    final long[] sevenths = new long[CAPACITY];
    final long[] lasts = new long[CAPACITY];
    int size;
    boolean firstScriptOnly;
    long lastMicros;
}

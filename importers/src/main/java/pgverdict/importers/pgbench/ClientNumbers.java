package pgverdict.importers.pgbench;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Each client numbers its transactions, which shows what a log lacks: sampled-out lines, and whole threads. */
final class ClientNumbers {
    private static final int LINES = 0;
    private static final int FIRST = 1;
    private static final int LAST = 2;
    private static final int FIRST_CHUNK = 3;
    private static final int LAST_CHUNK = 4;
    private static final int FIELDS = 5;

    /** With fewer lines for each client, chance alone may leave one out. */
    private static final int LINES_TO_BE_SEEN = 12;

    private final int chunk;
    private long[] fields = new long[0];

    ClientNumbers(int chunk) {
        this.chunk = chunk;
    }

    void see(int client, long number) {
        int at = client * FIELDS;
        if (at >= fields.length) {
            fields = Arrays.copyOf(fields, (client + 1 + client / 2) * FIELDS);
        }
        if (fields[at + LINES]++ == 0) {
            fields[at + FIRST] = number;
        }
        fields[at + LAST] = number;
    }

    void seeAll(Batch batch) {
        for (int i = 0; i < batch.size; i++) {
            see(batch.clients[i], batch.numbers[i]);
        }
    }

    void addAll(ClientNumbers other) {
        fields = Arrays.copyOf(fields, Math.max(fields.length, other.fields.length));
        for (int at = 0; at < other.fields.length; at += FIELDS) {
            if (other.fields[at + LINES] == 0) {
                continue;
            }
            boolean unseen = fields[at + LINES] == 0;
            if (unseen || other.chunk < fields[at + FIRST_CHUNK]) {
                fields[at + FIRST] = other.fields[at + FIRST];
                fields[at + FIRST_CHUNK] = other.chunk;
            }
            if (unseen || other.chunk > fields[at + LAST_CHUNK]) {
                fields[at + LAST] = other.fields[at + LAST];
                fields[at + LAST_CHUNK] = other.chunk;
            }
            fields[at + LINES] += other.fields[at + LINES];
        }
    }

    /**
     * What the numbers say of a run.
     *
     * @param seen how many clients wrote lines
     * @param count the highest client's id + 1
     * @param sure whether there are lines enough for every client to have been seen
     * @param density lines for each transaction: 1 normally, less with sampling, more if several runs were appended
     * @param sameLength whether all clients stopped at about one number, as with {@code -t}
     */
    record Census(int seen, int count, boolean sure, double density, boolean sameLength) {
        boolean hasGap() {
            return sure && seen < count;
        }
    }

    Census census() {
        int[] all = IntStream.range(0, fields.length / FIELDS)
                .filter(client -> get(client, LINES) > 0)
                .toArray();
        long[] lines = Arrays.stream(all)
                .mapToLong(client -> get(client, LINES))
                .sorted()
                .toArray();
        long usual = lines[lines.length / 2];
        // A damaged digit makes up a client with a line or two, whose numbers start in mid-run.
        int[] clients = Arrays.stream(all)
                .filter(client -> get(client, LINES) > 2
                        || get(client, FIRST) <= 1
                        || lines[lines.length - 1] < 4 * LINES_TO_BE_SEEN)
                .toArray();
        double density = density(clients);
        long[] lasts = Arrays.stream(clients)
                .mapToLong(client -> get(client, LAST))
                .sorted()
                .toArray();
        return new Census(
                clients.length,
                clients[clients.length - 1] + 1,
                density >= 1 || usual >= LINES_TO_BE_SEEN,
                density,
                lasts[lasts.length - 1] - lasts[0] <= (density >= 1 ? 0 : 8 / density));
    }

    private double density(int[] clients) {
        double[] spans = Arrays.stream(clients)
                .mapToDouble(client -> (double) (get(client, LAST) - get(client, FIRST)))
                .toArray();
        double[] steps = Arrays.stream(clients)
                .mapToDouble(client -> get(client, LINES) - 1.0)
                .toArray();
        double[] ratios = IntStream.range(0, clients.length)
                .filter(i -> spans[i] > 0)
                .mapToDouble(i -> steps[i] / spans[i])
                .sorted()
                .toArray();
        if (ratios.length == 0) {
            return 1;
        }
        // The median, since one damaged number could throw a sum far off.
        double median = ratios[ratios.length / 2];
        if (Math.abs(median - 1) < 0.005) {
            return 1;
        }
        int[] sound = IntStream.range(0, clients.length)
                .filter(i -> spans[i] > 0 && (steps[i] < 50 || Math.abs(Math.log(steps[i] / spans[i] / median)) < 0.7))
                .toArray();
        return Arrays.stream(sound).mapToDouble(i -> steps[i]).sum()
                / Arrays.stream(sound).mapToDouble(i -> spans[i]).sum();
    }

    private long get(int client, int field) {
        long value = fields[client * FIELDS + field];
        return value >= Digits.BLANK ? Digits.value(value) : value;
    }
}

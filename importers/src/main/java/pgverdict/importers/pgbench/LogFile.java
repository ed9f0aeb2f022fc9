package pgverdict.importers.pgbench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.log.Seconds;

/**
 * What the first lines of a log tell about it.
 *
 * @param second a time from among them, by which wild ones are known
 * @param start of the first transaction or interval, in seconds
 * @param clients those seen; none in an aggregate log
 */
record LogFile(InputFile file, boolean aggregate, int columns, long second, double start, BitSet clients) {
    /** A smaller time is from a clock that is not Unix time, as in the betas of 14. */
    static final long EPOCH_FROM = 100_000_000;

    private static final int SAMPLE_CHARS = 8192;
    private static final int PROBE_CHARS = 64;
    private static final int LEAST_WITHOUT_EPOCH = 10;

    private record Sample(boolean aggregate, int columns, long second, double start, int client, long number) {}

    /** Null if it is no log. */
    static @Nullable LogFile of(InputFile file) throws IOException {
        String head = file.head();
        // A glance at two places, since the first lines may be damaged.
        if (!mostlyDigits(head, 0) && !mostlyDigits(head, Math.min(head.length(), SAMPLE_CHARS) - PROBE_CHARS)) {
            return null;
        }
        String text = head.substring(0, Math.min(head.length(), SAMPLE_CHARS));
        text = text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text;
        byte[] bytes = text.substring(0, text.lastIndexOf('\n') + 1).getBytes(StandardCharsets.ISO_8859_1);
        List<Sample> samples = new ArrayList<>();
        LogLine line = new LogLine();
        int lines = 0;
        for (int at = 0; at < bytes.length; ) {
            at = line.read(bytes, at);
            lines += line.columns() == 0 ? 0 : 1;
            sample(line).ifPresent(samples::add);
        }
        if (samples.isEmpty()) {
            return null;
        }
        Sample usual = middle(samples, Comparator.comparing(Sample::aggregate).thenComparingInt(Sample::columns));
        samples.removeIf(sample -> sample.aggregate() != usual.aggregate() || sample.columns() != usual.columns());
        long second = middle(samples, Comparator.comparingLong(Sample::second)).second();
        samples.removeIf(sample -> !Seconds.isNear(sample.second(), second));
        if (samples.size() * 2 < lines || (second < EPOCH_FROM && !countsUp(samples))) {
            return null;
        }
        BitSet clients = new BitSet();
        samples.stream().filter(sample -> !sample.aggregate()).forEach(sample -> clients.set(sample.client()));
        return new LogFile(file, usual.aggregate(), usual.columns(), second, start(samples), clients);
    }

    String name() {
        return file.name();
    }

    private static boolean mostlyDigits(String text, int from) {
        int start = Math.max(0, from);
        int end = Math.min(text.length(), start + PROBE_CHARS);
        int digits = 0;
        for (int i = start; i < end; i++) {
            digits += text.charAt(i) >= '0' && text.charAt(i) <= '9' ? 1 : 0;
        }
        return digits * 5 > (end - start) * 2;
    }

    private static Optional<Sample> sample(LogLine line) {
        if (line.get(LogLine.START) >= EPOCH_FROM && line.isInterval()) {
            long start = line.get(LogLine.START);
            return Optional.of(new Sample(true, line.columns(), start, (double) start, 0, 0));
        }
        if (!line.isTransaction()) {
            return Optional.empty();
        }
        long second = line.get(LogLine.SECOND);
        double start = second + (line.get(LogLine.MICROS) - Math.max(0, line.get(LogLine.LATENCY))) / 1e6;
        return Optional.of(new Sample(
                false, line.columns(), second, start, (int) line.get(LogLine.CLIENT), line.get(LogLine.NUMBER)));
    }

    private static Sample middle(List<Sample> samples, Comparator<Sample> order) {
        return samples.stream().sorted(order).toList().get(samples.size() / 2);
    }

    /** The run starts with the first transaction of some client. A line that is out of order has a damaged time. */
    private static double start(List<Sample> samples) {
        double start = Double.MAX_VALUE;
        long earliest = Long.MIN_VALUE;
        BitSet seen = new BitSet();
        for (int i = 0; i < samples.size(); i++) {
            Sample sample = samples.get(i);
            boolean wildFirst = i == 0
                    && samples.size() > 3
                    && Math.abs(samples.get(1).second() - sample.second())
                            > 30
                                    * Math.max(
                                            1,
                                            samples.get(3).second()
                                                    - samples.get(1).second());
            if (!wildFirst && sample.second() >= earliest && !seen.get(sample.client())) {
                earliest = earliest == Long.MIN_VALUE ? sample.second() : earliest;
                start = Math.min(start, sample.start());
                seen.set(sample.client());
            }
        }
        return start;
    }

    /** With no Unix time to go by, only a log's own order tells it from a table of numbers. */
    private static boolean countsUp(List<Sample> samples) {
        Map<Integer, Long> numbers = new HashMap<>();
        long second = 0;
        for (Sample sample : samples) {
            if (sample.second() < second || numbers.getOrDefault(sample.client(), 0L) + 1 != sample.number()) {
                return false;
            }
            numbers.put(sample.client(), sample.number());
            second = sample.second();
        }
        return samples.size() >= LEAST_WITHOUT_EPOCH;
    }
}

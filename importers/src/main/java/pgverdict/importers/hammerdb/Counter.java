package pgverdict.importers.hammerdb;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.TimeSeries;

/** The samples of the transaction counter, which runs through the ramp-up and after the end too. */
final class Counter {
    final Source source;

    private final NavigableMap<Long, Double> tpmBySecond = new TreeMap<>();

    Counter(Source source) {
        this.source = source;
    }

    void add(Instant time, double tpm) {
        if (Double.isFinite(tpm) && tpm >= 0) {
            tpmBySecond.put(time.getEpochSecond(), tpm);
        }
    }

    int size() {
        return tpmBySecond.size();
    }

    /** Whether its rate is near that of a result, as it is when they are of one run. */
    boolean fits(double tpm) {
        double[] busy = tpmBySecond.values().stream()
                .mapToDouble(Double::doubleValue)
                .filter(value -> value > 0)
                .sorted()
                .toArray();
        return busy.length > 0 && Math.abs(Math.log(busy[busy.length / 2] / tpm)) < Math.log(2);
    }

    /**
     * In transactions a second; null if no sample lies in the measured period.
     *
     * @param duration of the measured period in seconds, or 0 if unknown
     */
    @Nullable
    TimeSeries series(long rampUp, long duration) {
        List<Long> busy = tpmBySecond.entrySet().stream()
                .filter(sample -> sample.getValue() > 0)
                .map(Map.Entry::getKey)
                .toList();
        if (busy.isEmpty()) {
            return null;
        }
        // The first and the last busy sample are partial, so the load started at about the one before the first.
        long origin = Objects.requireNonNullElse(tpmBySecond.lowerKey(busy.get(0)), busy.get(0)) + rampUp;
        long end = Math.min(duration > 0 ? origin + duration : Long.MAX_VALUE, busy.get(busy.size() - 1) - 1);
        TimeSeries.Builder series = TimeSeries.builder();
        long previous = busy.get(0);
        for (Map.Entry<Long, Double> sample :
                tpmBySecond.tailMap(previous, false).entrySet()) {
            if (previous >= origin && sample.getKey() <= end) {
                series.add(
                        (double) (previous - origin),
                        (double) (sample.getKey() - origin),
                        sample.getValue() / 60,
                        Double.NaN);
            }
            previous = sample.getKey();
        }
        TimeSeries built = series.build();
        return built.size() == 0 ? null : built;
    }
}

package pgverdict.analysis.internal;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.stats.Moments;

/** Readings along the calendar, such as a server's hourly WAL rate. They are no repeats, so nothing here is a test. */
public final class CalendarSeries {
    private static final int LEAST_READINGS = 8;
    private static final int LEAST_IN_A_LEVEL = 3;
    /** Of the variance. A steady trend, cut in the middle, gives 0.75. */
    private static final double STEP_EXPLAINS = 0.85;
    /** Runs that are so many of their own lengths apart were not made back to back. */
    private static final double APART = 10;

    private static final Pattern DATE = Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)(?:[ T](\\d\\d:\\d\\d(?::\\d\\d)?)Z?)?");

    public record Reading(Instant time, double value, Run run) {}

    /** The mean of the readings from one moment to another. */
    public record Level(Instant from, Instant to, double mean) {}

    private CalendarSeries() {}

    /** "2026-03-20", with or without "12:00", in UTC. */
    public static Optional<Instant> parse(String text) {
        Matcher date = DATE.matcher(text.strip());
        try {
            return date.matches()
                    ? Optional.of(LocalDateTime.parse(
                                    date.group(1) + "T" + Objects.requireNonNullElse(date.group(2), "00:00"))
                            .toInstant(ZoneOffset.UTC))
                    : Optional.empty();
        } catch (DateTimeParseException noSuchDay) {
            return Optional.empty();
        }
    }

    /** As {@link #parse} takes it, without the parts that are zero. */
    public static String text(Instant time) {
        return time.toString().replace('T', ' ').replaceFirst("( 00:00)?:00Z$|Z$", "");
    }

    /** Of the runs that have a start time or a date among their labels, the earliest first. */
    public static List<Reading> readings(List<Run> runs, Metric metric) {
        return runs.stream()
                .flatMap(run ->
                        timeOf(run)
                                .map(time -> new Reading(
                                        time, run.value(metric.name()).orElseThrow(), run))
                                .stream())
                .sorted(Comparator.comparing(Reading::time))
                .toList();
    }

    /** Whether a group is such a series: it has no variant and no numbered repeats, and its runs lie apart in time. */
    public static boolean isOne(Group group) {
        if (group.runs().size() < LEAST_READINGS
                || !Collections.disjoint(
                        group.runs().get(0).labels().keySet(), Set.of(Labels.VARIANT, Labels.RUN, Labels.BLOCK))) {
            return false;
        }
        List<Reading> all = readings(group.runs(), group.metric());
        return all.size() == group.runs().size()
                && IntStream.range(1, all.size()).allMatch(i -> {
                    Reading before = all.get(i - 1);
                    double gap = (double)
                            Duration.between(before.time(), all.get(i).time()).toSeconds();
                    return gap > APART * before.run().seconds().orElse(0);
                });
    }

    /** The first reading at a new level, if one step accounts for nearly all the movement. */
    public static Optional<Instant> step(List<Reading> readings) {
        int n = readings.size();
        if (n < LEAST_READINGS) {
            return Optional.empty();
        }
        Moments all = Moments.of(readings.stream().mapToDouble(Reading::value).toArray());
        Optional<Instant> best = Optional.empty();
        double most = STEP_EXPLAINS * all.squares();
        double sum = 0;
        for (int before = 1; before <= n - LEAST_IN_A_LEVEL; before++) {
            sum += readings.get(before - 1).value() - all.mean();
            double explained = sum * sum * n / before / (n - before);
            if (before >= LEAST_IN_A_LEVEL && explained > most && all.squares() > 0) {
                most = explained;
                best = Optional.of(readings.get(before).time());
            }
        }
        return best;
    }

    /** One for each stretch between the cuts that has readings. A reading at a cut belongs after it. */
    public static List<Level> levels(List<Reading> readings, List<Instant> cuts) {
        return readings.stream()
                .collect(Collectors.groupingBy(
                        reading -> cuts.stream()
                                .filter(cut -> !cut.isAfter(reading.time()))
                                .count(),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(own -> new Level(
                        own.get(0).time(),
                        own.get(own.size() - 1).time(),
                        own.stream().mapToDouble(Reading::value).average().orElseThrow()))
                .toList();
    }

    private static Optional<Instant> timeOf(Run run) {
        return run.startTime()
                .or(() -> run.labels().values().stream()
                        .flatMap(value -> parse(value).stream())
                        .findFirst());
    }
}

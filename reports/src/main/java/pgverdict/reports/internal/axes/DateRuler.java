package pgverdict.reports.internal.axes;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pgverdict.reports.internal.words.Wording;

/** Marks an axis of seconds since 1970 at whole minutes, hours, days, months or years, in UTC. */
public record DateRuler(Wording words) implements Ruler {
    private record Step(int count, ChronoUnit unit) {}

    private static final List<Step> STEPS = Stream.of(
                    steps(ChronoUnit.MINUTES, 1, 5, 15, 30),
                    steps(ChronoUnit.HOURS, 1, 3, 6, 12),
                    steps(ChronoUnit.DAYS, 1, 2, 7, 14),
                    steps(ChronoUnit.MONTHS, 1, 3, 6),
                    steps(ChronoUnit.YEARS, 1, 2, 5, 10, 100, 1000))
            .flatMap(steps -> steps)
            .toList();

    @Override
    public List<Tick> ticks(NumberScale scale, int most) {
        double least = (scale.max() - scale.min()) / most;
        Step step = STEPS.stream()
                .filter(one -> one.count * one.unit.getDuration().toSeconds() > least)
                .findFirst()
                .orElse(STEPS.get(STEPS.size() - 1));
        LocalDate first = LocalDateTime.ofEpochSecond((long) scale.min(), 0, ZoneOffset.UTC)
                .toLocalDate();
        boolean months = step.unit.compareTo(ChronoUnit.MONTHS) >= 0;
        return Stream.iterate(
                        (months ? first.withDayOfYear(1) : first).atStartOfDay(),
                        time -> time.toEpochSecond(ZoneOffset.UTC) <= scale.max(),
                        time -> time.plus(step.count, step.unit))
                .map(time -> new Tick((double) time.toEpochSecond(ZoneOffset.UTC), label(time, step.unit)))
                .filter(tick -> scale.contains(tick.value()))
                .toList();
    }

    private String label(LocalDateTime time, ChronoUnit unit) {
        String pattern = switch (unit) {
            case YEARS -> "date.year";
            case MONTHS -> "date.month";
            default -> time.getHour() + time.getMinute() == 0 ? "date.day" : "date.time";
        };
        return words.date(pattern, time.toInstant(ZoneOffset.UTC));
    }

    private static Stream<Step> steps(ChronoUnit unit, int... counts) {
        return IntStream.of(counts).mapToObj(count -> new Step(count, unit));
    }
}

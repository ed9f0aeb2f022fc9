package pgverdict.importers.table.roles;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Labels;
import pgverdict.importers.table.cells.Cell;
import pgverdict.importers.table.cells.Cells;
import pgverdict.importers.table.cells.NumberStyle;
import pgverdict.importers.table.cells.Unit;
import pgverdict.importers.table.roles.Mapping.Refusal;
import pgverdict.importers.table.words.ColumnNames;
import pgverdict.importers.table.words.MetricWords;
import pgverdict.importers.table.words.Phrase;
import pgverdict.importers.table.words.Words;

/** Judges whether a mapped table holds the results of runs, and not settings, sizes, or the seconds of one run. */
final class Plausibility {
    private static final Refusal NO_RESULTS = Refusal.skipped("This table names no benchmark metric.");
    private static final Pattern PATCH_WORDS =
            Pattern.compile("(?i)(?<![a-z])(?:master|head|(?:un)?patch(?:ed)?|baseline)(?![a-z])");
    private static final Pattern CLOCK = Pattern.compile(
            "(?i)(?:elapsed|time|t|ts|timestamp|epoch|sec(?:ond)?s?|minutes?|interval)(?:[-_ ](?:time|s|sec))?(?: ?\\((?:s|sec|seconds|min)\\))?");
    private static final Pattern SIZES =
            Pattern.compile("(?i)(?<![a-z])(?:sizes?|bytes|settings?|parameters?|config)(?![a-z])");

    private Plausibility() {}

    static @Nullable Refusal refusal(Proposal proposal, @Nullable CaptionMetric caption) {
        List<Column> results = proposal.having(Role.Value.class::isInstance);
        if (results.isEmpty()) {
            boolean named = proposal.columns.stream()
                    .anyMatch(column -> namesResults(column.heading())
                            && column.phrase().rest().isEmpty());
            boolean digits =
                    proposal.columns.stream().anyMatch(column -> column.any(text -> text.matches(".*\\d\\d.*")));
            return named && digits ? Refusal.error("No column of this table holds plain numbers.") : NO_RESULTS;
        }
        for (Column column : proposal.columns) {
            if (isClock(column)) {
                return Refusal.error("The rows look like moments of one run (\"" + column.heading()
                        + "\" ticks evenly), and those are no repeats.");
            }
        }
        boolean stated = (caption == null
                        && proposal.values().stream().anyMatch(value -> MetricWords.marksResults(value.metric())))
                || proposal.having(Role.Marker.METRIC::equals).stream()
                        .anyMatch(column -> column.any(Plausibility::namesResults));
        if (stated) {
            return null;
        }
        boolean settings = proposal.columns.stream()
                .anyMatch(column ->
                        column.values().stream().filter(Words::isSetting).count() * 2
                                        >= column.values().size()
                                && column.any(Words::isSetting));
        boolean equipment = results.stream()
                .anyMatch(column -> column.isNamed(ColumnNames::isEquipment) || column.isNamed(Words::isSetting));
        if (settings || equipment || !comparable(results)) {
            return NO_RESULTS;
        }
        return speaksOfResults(proposal, caption, results) ? null : NO_RESULTS;
    }

    private static boolean namesResults(String text) {
        String metric = Phrase.of(text).metric();
        return metric != null && MetricWords.marksResults(metric);
    }

    /** The results of variants are in one unit, and of like size. */
    private static boolean comparable(List<Column> results) {
        List<Column> plain = results.stream()
                .filter(column -> column.phrase().statistic() == null && !Words.isCount(column.heading()))
                .toList();
        return plain.stream().allMatch(column -> column.phrase().metric() != null || column.tracks(plain.get(0), 1000));
    }

    private static boolean speaksOfResults(Proposal proposal, @Nullable CaptionMetric caption, List<Column> results) {
        Signs signs = Signs.of(proposal, results);
        if (caption != null && caption.stated()) {
            return signs.any() || results.stream().noneMatch(Column::isRound);
        }
        if (proposal.values().stream().anyMatch(value -> MetricWords.isTime(value.metric()))) {
            return signs.baseline()
                    || signs.load()
                    || (signs.ratios() && proposal.labelNames().contains(Labels.VARIANT));
        }
        if (caption != null && !MetricWords.isThroughput(caption.metric())) {
            return signs.strong();
        }
        return !holdsSizes(proposal, results) && (signs.strong() || (signs.baseline() && caption != null));
    }

    /** What shows that a table with no metric in it compares benchmarks all the same. */
    private record Signs(boolean ratios, boolean load, boolean patch, boolean baseline, boolean repeats) {
        static Signs of(Proposal proposal, List<Column> results) {
            List<String> names = Stream.concat(
                            proposal.values().stream().flatMap(value -> value.labels().values().stream()),
                            proposal.having(Role.Label.class::isInstance).stream()
                                    .flatMap(column -> column.values().stream().limit(50)))
                    .toList();
            return new Signs(
                    !proposal.having(Role.Ratio.class::isInstance).isEmpty()
                            || results.stream()
                                    .flatMap(column -> column.cells().stream())
                                    .anyMatch(cell -> cell.ratio() != null),
                    proposal.labelNames().contains(Labels.CLIENTS)
                            || proposal.labelNames().contains(Labels.SCALE),
                    names.stream().anyMatch(name -> PATCH_WORDS.matcher(name).find()),
                    names.stream().anyMatch(Words::suggestsBaseline),
                    proposal.labelNames().contains(Labels.RUN));
        }

        boolean any() {
            return ratios || load || baseline || repeats;
        }

        boolean strong() {
            return load || patch || (baseline && ratios);
        }
    }

    private static boolean holdsSizes(Proposal proposal, List<Column> results) {
        String name = proposal.grid.source().path().replaceFirst(".*/", "");
        return SIZES.matcher(name + " " + proposal.grid.context().caption()).find()
                || results.stream()
                        .map(column -> column.phrase().unit() == null
                                ? column.unit()
                                : column.phrase().unit())
                        .anyMatch(unit -> unit != null && unit.dimension() == Unit.Dimension.BYTES);
    }

    /** A time that goes up by the same small step, from row to row. */
    private static boolean isClock(Column column) {
        if (!column.isNamed(CLOCK.asMatchPredicate()) || column.texts().size() < 5) {
            return false;
        }
        double[] times = column.texts().stream()
                .limit(200)
                .mapToDouble(Plausibility::seconds)
                .toArray();
        double step = times[1] - times[0];
        long even = IntStream.range(1, times.length)
                .filter(i -> Math.abs(times[i] - times[i - 1] - step) <= step * 0.05)
                .count();
        boolean fromStart = times[0] <= 2 * step && !column.heading().matches("(?i).*(?:duration|length).*");
        return step > 0 && even * 10 >= (times.length - 1) * 7L && (step <= 10 || fromStart);
    }

    private static double seconds(String text) {
        Matcher clock = Pattern.compile("(\\d\\d):(\\d\\d):(\\d\\d)").matcher(text);
        if (clock.find()) {
            return Integer.parseInt(clock.group(1)) * 3600.0
                    + Integer.parseInt(clock.group(2)) * 60
                    + Integer.parseInt(clock.group(3));
        }
        Cell cell = Cells.read(text, NumberStyle.ANY);
        return cell.isNumber() ? cell.values().get(0).value() : Double.NaN;
    }
}

package pgverdict.importers.table.runs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.Status;
import pgverdict.importers.table.grid.Grid;
import pgverdict.importers.table.words.Statistic;

/** Puts a table's figures together as runs. A mean becomes a summary only where the table lacks the runs behind it. */
final class Assembly {
    private static final List<String> NUMBER_WORDS =
            List.of("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final Pattern RUN_COUNT = Pattern.compile("(?i)(?:average[ds]?|means?|medians?|avg)\\b[^.;:]{0,30}?"
            + "\\b(?:of|over|across|from) (\\d{1,3}|" + String.join("|", NUMBER_WORDS)
            + ") (?:[\\w-]+ )?(?:runs|repe\\w+|iterations|trials|rounds)"
            + "|\\bn ?= ?(\\d{1,3})\\b");

    private record Group(Map<String, String> setUp, Status status, String metric) {}

    private record Slot(int row, Map<String, String> labels, Status status, boolean summary) {}

    final List<Draft> drafts = new ArrayList<>();
    final Map<Figure, Draft> draftOf = new HashMap<>();

    private final Grid grid;
    private final FigureReader table;
    private final boolean metricsAreRows;
    private final Map<Slot, List<Draft>> slots = new HashMap<>();
    private final Map<Integer, List<Figure>> byRow;
    private final Map<Group, List<Figure>> groups = new LinkedHashMap<>();
    private final @Nullable Integer captionCount;

    Assembly(Grid grid, FigureReader table, boolean metricsAreRows) {
        this.grid = grid;
        this.table = table;
        this.metricsAreRows = metricsAreRows;
        byRow = table.figures.stream()
                .collect(Collectors.groupingBy(figure -> figure.place().row()));
        captionCount = runCount(grid.context().caption() + ". " + String.join(". ", grid.headings()) + ". "
                + grid.context().below());
        table.figures.forEach(figure ->
                groups.computeIfAbsent(group(figure), key -> new ArrayList<>()).add(figure));
        Map<Figure, Measurement> chosen = new HashMap<>();
        groups.values().forEach(figures -> choose(figures, chosen));
        Map<Map<String, String>, Boolean> hasLists = new HashMap<>();
        chosen.keySet().forEach(figure -> hasLists.merge(figure.labels(), figure.listed(), Boolean::logicalOr));
        for (Figure figure : table.figures) {
            Measurement value = chosen.get(figure);
            if (value != null) {
                // One latency beside a list of TPS belongs to none of the listed runs.
                boolean apart = !figure.listed() && hasLists.getOrDefault(figure.labels(), false) && besideList(figure);
                place(figure, apart && value.summary() == null ? value.asSummary(null, null) : value, apart);
            }
        }
    }

    private boolean besideList(Figure figure) {
        return metricsAreRows
                || row(figure).stream()
                        .anyMatch(other -> other.listed()
                                && other.statistic() == null
                                && other.labels().equals(figure.labels()));
    }

    private static Group group(Figure figure) {
        return new Group(figure.setUp(), figure.status(), figure.metric());
    }

    private List<Figure> row(Figure figure) {
        return byRow.getOrDefault(figure.place().row(), List.of());
    }

    private static @Nullable Integer runCount(String text) {
        Matcher count = RUN_COUNT.matcher(text);
        if (!count.find()) {
            return null;
        }
        String number = count.group(count.group(1) == null ? 2 : 1).toLowerCase(Locale.ROOT);
        return NUMBER_WORDS.contains(number) ? NUMBER_WORDS.indexOf(number) + 2 : Integer.parseInt(number);
    }

    /** Picks the figures that are data among those of one set-up and metric. */
    private void choose(List<Figure> figures, Map<Figure, Measurement> chosen) {
        List<Figure> plain =
                figures.stream().filter(figure -> figure.statistic() == null).toList();
        Set<Integer> rowsWithRuns = plain.stream()
                .filter(Assembly::isRun)
                .map(figure -> figure.place().row())
                .collect(Collectors.toSet());
        if (!rowsWithRuns.isEmpty()) {
            for (Figure figure : plain) {
                if (isRun(figure) || !rowsWithRuns.contains(figure.place().row())) {
                    chosen.put(figure, figure.measurement());
                }
            }
            return;
        }
        Statistic best = figures.stream()
                .map(Figure::statistic)
                .filter(statistic -> statistic != null && statistic.locatesRuns())
                .min(Comparator.naturalOrder())
                .orElse(null);
        List<Figure> data = plain.isEmpty() && best != null
                ? figures.stream().filter(figure -> figure.statistic() == best).toList()
                : plain;
        data.forEach(figure ->
                chosen.put(figure, summarised(figure, data.size() == 1 ? figures : row(figure), data.size() == 1)));
    }

    private static boolean isRun(Figure figure) {
        return figure.listed() || figure.labels().containsKey(Labels.RUN);
    }

    private Measurement summarised(Figure figure, List<Figure> around, boolean alone) {
        Double sd = around.stream()
                .filter(other ->
                        other.statistic() == Statistic.SD && group(other).equals(group(figure)))
                .map(other -> other.measurement().value())
                .findFirst()
                .orElse(null);
        Integer count = count(figure, around);
        Integer n = count == null && alone ? captionCount : count;
        boolean mean = figure.statistic() == null || figure.statistic() == Statistic.MEAN;
        boolean single = (n != null && n == 1) || (sd == null && n == null && (figure.statistic() == null || !alone));
        return single
                ? figure.measurement()
                : figure.measurement().asSummary(mean ? sd : null, n == null || n < 1 ? null : n);
    }

    /** A count may hold for the whole row, or list one for each variant as "5/4" does. */
    private @Nullable Integer count(Figure figure, List<Figure> around) {
        List<Figure> counts = around.stream()
                .filter(other ->
                        other.statistic() == Statistic.N && group(other).equals(group(figure)))
                .toList();
        if (counts.isEmpty()) {
            counts = row(figure).stream()
                    .filter(other -> other.statistic() == Statistic.N
                            && figure.labels()
                                    .entrySet()
                                    .containsAll(other.labels().entrySet()))
                    .filter(other -> !table.exported || other.metric().equals(figure.metric()))
                    .toList();
        }
        List<Figure> peers = row(figure).stream()
                .filter(other ->
                        other.metric().equals(figure.metric()) && Objects.equals(other.statistic(), figure.statistic()))
                .toList();
        int index = counts.size() == 1 ? 0 : counts.size() == peers.size() ? peers.indexOf(figure) : -1;
        return index < 0 ? null : (int) counts.get(index).measurement().value();
    }

    private void place(Figure figure, Measurement value, boolean apart) {
        Slot slot = new Slot(metricsAreRows ? 0 : figure.place().row(), figure.labels(), figure.status(), apart);
        List<Draft> open = slots.computeIfAbsent(slot, key -> new ArrayList<>());
        Draft draft = open.stream()
                .filter(run -> !run.metrics.containsKey(figure.metric()))
                .findFirst()
                .orElse(null);
        if (draft == null) {
            draft = new Draft(
                    new Source(grid.source().path(), figure.place().line()),
                    new LinkedHashMap<>(figure.labels()),
                    figure.status());
            open.add(draft);
            drafts.add(draft);
        }
        draft.metrics.put(figure.metric(), value);
        draft.sources.add(new Source(grid.source().path(), figure.place().line()));
        draft.details.putAll(table.rows.get(figure.place().row()).details);
        draft.details.putAll(table.columnDetails.getOrDefault(figure.place().column(), Map.of()));
        draftOf.put(figure, draft);
    }
}

package pgverdict.importers.table.roles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Labels;
import pgverdict.importers.table.words.ColumnNames;
import pgverdict.importers.table.words.Phrase;
import pgverdict.importers.table.words.Words;

/**
 * The last step of inference: which of the remaining columns tell runs apart, which merely describe them, and which is
 * the variant.
 */
final class LabelRoles {
    private static final int SURE = 50;

    private final Proposal proposal;
    private final int firstResult;

    LabelRoles(Proposal proposal) {
        this.proposal = proposal;
        firstResult = proposal.having(Role.Value.class::isInstance).stream()
                .mapToInt(Column::index)
                .min()
                .orElse(0);
    }

    static boolean surelyNamesVariants(Column column) {
        return likelihood(column) >= SURE;
    }

    void assign(boolean variantOutside) {
        threadsAsLabel();
        for (Column column : proposal.open()) {
            String label = spelledInCells(column);
            if (label != null && !proposal.labelNames().contains(label)) {
                proposal.set(column, Role.Label.of(label));
            }
        }
        Column variant = proposal.labelNames().contains(Labels.VARIANT) ? null : variant(variantOutside);
        if (variant != null) {
            nameVariant(variant);
        }
        for (Column column : proposal.open()) {
            String known = knownLabel(column);
            if (known != null && !proposal.labelNames().contains(known)) {
                proposal.set(column, new Role.Label(known, embedsLabels(column) ? Role.Extra.LABELS : Role.Extra.NONE));
            }
        }
        for (Column column : proposal.open()) {
            String name = ownName(column);
            proposal.set(
                    column,
                    onlyDescribes(column, variant)
                            ? new Role.Detail(name)
                            : new Role.Label(name, embedsLabels(column) ? Role.Extra.LABELS : Role.Extra.NONE));
        }
    }

    /** Threads are sysbench's clients. Beside clients they split runs only if they vary on their own. */
    private void threadsAsLabel() {
        for (Column threads : proposal.having(new Role.Detail(Details.THREADS)::equals)) {
            List<Column> clients = proposal.having(Role.Label.of(Labels.CLIENTS)::equals);
            if (threads.varies() && !proposal.labelNames().contains(Labels.CLIENTS)) {
                proposal.set(threads, Role.Label.of(Labels.CLIENTS));
            } else if (threads.varies() && !follows(threads, clients)) {
                proposal.reopen(threads);
            }
        }
    }

    /** The label that every cell spells out, as in "Run 1" or "8 clients". */
    private static @Nullable String spelledInCells(Column column) {
        List<Phrase> phrases =
                names(column).stream().limit(100).map(Phrase::labelsIn).toList();
        boolean plain = !phrases.isEmpty()
                && phrases.stream()
                        .allMatch(phrase ->
                                phrase.rest().isEmpty() && phrase.labels().size() == 1);
        List<String> names = phrases.stream()
                .flatMap(phrase -> phrase.labels().keySet().stream())
                .distinct()
                .toList();
        return plain && names.size() == 1 ? names.get(0) : null;
    }

    /** The cells that name something, without "average" and "warm-up". */
    private static List<String> names(Column column) {
        return column.values().stream()
                .limit(1000)
                .filter(text -> !Words.isWarmUp(text) && !Phrase.of(text).onlySumsUp())
                .toList();
    }

    private static boolean embedsLabels(Column column) {
        List<Phrase> phrases =
                names(column).stream().limit(100).map(Phrase::labelsIn).toList();
        boolean everywhere =
                phrases.stream().noneMatch(phrase -> phrase.labels().isEmpty());
        return everywhere && phrases.stream().map(Phrase::rest).distinct().count() < phrases.size();
    }

    private @Nullable Column variant(boolean variantOutside) {
        Column best = proposal.open().stream()
                .filter(column -> likelihood(column) > 0
                        && !(column.index() > firstResult && likelihood(column) < SURE && rowsDiffer(column)))
                .max(Comparator.comparingInt(LabelRoles::likelihood))
                .orElse(null);
        boolean explicit = best != null && Labels.VARIANT.equals(best.named(ColumnNames::label));
        return variantOutside && !explicit ? null : best;
    }

    private static int likelihood(Column column) {
        String label = column.named(ColumnNames::label);
        if (Labels.VARIANT.equals(label)) {
            return 1000;
        }
        List<String> names = names(column);
        if (names.size() < 2) {
            return names.size() == 1 && column.heading().isEmpty() && Words.suggestsVariant(names.get(0)) ? SURE : 0;
        }
        boolean workloads = names.stream().allMatch(Words::suggestsWorkload);
        boolean baseline = names.stream().anyMatch(Words::suggestsBaseline) && !(workloads && label != null);
        boolean condition = workloads || column.isNamed(ColumnNames::isDataSize);
        if (isRemark(column) || isFileName(column) || (condition && !baseline)) {
            return 0;
        }
        return headingScore(column) + (baseline ? SURE + 10 : names.stream().anyMatch(Words::suggestsVariant) ? 20 : 0);
    }

    private static int headingScore(Column column) {
        int score = column.named(ColumnNames::label) != null || column.holdsNumbers() ? 5 : 10;
        score += column.isNamed(ColumnNames::suggestsVariant) ? SURE : 0;
        return score + (column.isUnique() ? 0 : 2) - (isIdentifier(column) ? 4 : 0);
    }

    private static boolean isRemark(Column column) {
        return column.index() > 0 && column.isNamed(ColumnNames::isRemark);
    }

    private static boolean isIdentifier(Column column) {
        return column.index() > 0 && column.isNamed(ColumnNames::isIdentifier);
    }

    private static boolean isFileName(Column column) {
        return column.all(text -> text.matches("(?i).*\\.(?:log|txt|out|csv|json)|.*\\d{8}.*|https?:.*"));
    }

    private void nameVariant(Column column) {
        boolean averaged = column.any(text -> Phrase.of(text).statistic() != null);
        boolean numbered = !proposal.labelNames().contains(Labels.RUN)
                && Counters.numberRuns(
                        names(column).stream()
                                .filter(name -> Phrase.of(name).statistic() == null)
                                .toList(),
                        averaged);
        Role.Extra extra = embedsLabels(column) ? Role.Extra.LABELS : numbered ? Role.Extra.RUN : Role.Extra.NONE;
        Role role = new Role.Label(Labels.VARIANT, extra);
        if (extra == Role.Extra.RUN) {
            String last = names(column).stream()
                    .max(Comparator.comparingInt(Counters::number))
                    .orElseThrow();
            proposal.note(
                    "Names such as \"" + last + "\" are read as numbered runs of \"" + Counters.stem(last) + "\".");
        }
        boolean rival = proposal.open().stream()
                .anyMatch(other -> !other.equals(column)
                        && likelihood(other) * 2 > likelihood(column)
                        && !follows(other, List.of(column)));
        if (likelihood(column) >= SURE && !rival) {
            proposal.set(column, role);
            return;
        }
        proposal.guess(column, role);
        if (!column.heading().isEmpty()
                && (rival || column.holdsNumbers() || column.named(ColumnNames::label) != null)) {
            proposal.note("The column \"" + column.heading() + "\" is taken as the variant.");
        }
    }

    private static @Nullable String knownLabel(Column column) {
        String label = column.named(ColumnNames::label);
        List<String> names = names(column);
        boolean protocols = names.stream().allMatch(name -> name.matches("(?i)simple|extended|prepared"));
        boolean workloads = !names.isEmpty() && names.stream().allMatch(Words::suggestsWorkload);
        if (workloads && !column.isNamed(ColumnNames::isRemark) && !isFileName(column)) {
            return Labels.WORKLOAD;
        }
        if (protocols && !names.isEmpty()) {
            return Labels.MODE;
        }
        return ColumnNames.isCounted(label) ? null : label;
    }

    private String ownName(Column column) {
        Set<String> taken = proposal.labelNames();
        String name = Words.name(column.heading());
        if (name.isEmpty() && column.holdsNumbers() && !taken.contains(Labels.CLIENTS) && countsClients(column)) {
            proposal.guess(column, Role.Marker.SKIP);
            proposal.note("The unnamed column of counts is read as clients.");
            return Labels.CLIENTS;
        }
        if (name.isEmpty()
                && !column.holdsNumbers()
                && !taken.contains(Labels.WORKLOAD)
                && column.index() < firstResult) {
            return Labels.WORKLOAD;
        }
        boolean reserved =
                name.isEmpty() || taken.contains(name) || name.equals(Labels.VARIANT) || Labels.numbersRepeats(name);
        return reserved ? (name.isEmpty() ? "column" : name + "_") + (column.index() + 1) : name;
    }

    static boolean countsClients(Column column) {
        return column.values().size() > 2
                && column.all(text -> text.matches("\\d{1,4}"))
                && column.values().contains("1")
                && !column.values().contains("3");
    }

    /** A column splits cells only if runs of different set-ups would be pooled without it. */
    private boolean onlyDescribes(Column column, @Nullable Column variant) {
        boolean trailing = column.index() > firstResult;
        if (!trailing && CaptionMetric.isExport(proposal.grid)) {
            return false;
        }
        if (isRemark(column) || namesEachRun(column) || (column.heading().isEmpty() && trailing)) {
            return true;
        }
        if (!column.varies()) {
            return trailing;
        }
        if (variant == null) {
            return trailing && rowsDiffer(column);
        }
        boolean redundant =
                trailing ? rowsDiffer(column) || column.isUnique() : column.isUnique() && rowsDiffer(column);
        return redundant || follows(column, List.of(variant));
    }

    /** A file or a folder that many rows share, and that has no time in its name, stands for a set-up. */
    private static boolean namesEachRun(Column column) {
        boolean shared = column.varies()
                && column.values().size() * 2 <= column.texts().size()
                && !column.any(text -> text.matches(".*\\d{8}.*"));
        return (isFileName(column) || isIdentifier(column)) && !shared;
    }

    /** Whether the labels before the results, this one aside, already tell every row from the others. */
    private boolean rowsDiffer(Column column) {
        List<Column> others =
                new ArrayList<>(proposal.having(role -> role instanceof Role.Label || role == Role.Marker.METRIC));
        proposal.open().stream()
                .filter(other -> other.index() < Math.min(firstResult, column.index()))
                .forEach(others::add);
        return !others.isEmpty()
                && keys(others).stream().distinct().count() == column.texts().size();
    }

    /** Whether the other columns decide this one's value. */
    private boolean follows(Column column, List<Column> others) {
        List<List<String>> keys = keys(others);
        List<List<String>> own = keys(List.of(column));
        Map<List<String>, List<String>> seen = new HashMap<>();
        for (int row = 0; row < keys.size(); row++) {
            List<String> before = seen.putIfAbsent(keys.get(row), own.get(row));
            if (before != null && !before.equals(own.get(row))) {
                return false;
            }
        }
        return true;
    }

    /** Each row's texts in some columns, carried down where they are left empty. */
    private List<List<String>> keys(List<Column> columns) {
        List<List<String>> keys = new ArrayList<>();
        for (int row = 0; row < proposal.grid.rows().size(); row++) {
            List<String> key = new ArrayList<>();
            for (Column column : columns) {
                String text = column.texts().get(row);
                key.add(text.isEmpty() && row > 0 ? keys.get(row - 1).get(key.size()) : text);
            }
            keys.add(key);
        }
        return keys;
    }
}

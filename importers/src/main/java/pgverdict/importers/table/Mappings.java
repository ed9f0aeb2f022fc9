package pgverdict.importers.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Problem;
import pgverdict.importers.table.grid.Grid;
import pgverdict.importers.table.roles.GivenRoles;
import pgverdict.importers.table.roles.Inference;
import pgverdict.importers.table.roles.Mapping;
import pgverdict.importers.table.roles.RoleSyntax;
import pgverdict.importers.table.words.Captions;
import pgverdict.importers.table.words.Words;

/** Chooses each table's mapping: {@code --columns}, else the study's, else the inferred one. */
final class Mappings {
    private final TableOptions options;
    private final Map<String, Mapping> inferred = new HashMap<>();
    private final List<String> forColumns;

    Mappings(List<FoundTable> tables, TableOptions options) {
        this.options = options;
        for (List<FoundTable> alike : tables.stream()
                .collect(Collectors.groupingBy(table -> table.grid().headings().stream()
                        .filter(heading -> !heading.isEmpty())
                        .toList()))
                .values()) {
            boolean outside = alike.size() > 1
                    && variantsOutside(alike.stream().map(FoundTable::grid).toList());
            alike.forEach(table -> inferred.put(table.id(), Inference.of(table.grid(), outside)));
        }
        forColumns = options.columns().isEmpty() ? List.of() : targets(tables);
    }

    /** Like tables under "Before" and "After", or in master.csv and patched.csv, have their variant there. */
    private static boolean variantsOutside(List<Grid> alike) {
        if (alike.stream().anyMatch(grid -> grid.headings().stream().anyMatch(Words::suggestsBaseline))) {
            return false;
        }
        List<String> files =
                alike.stream().map(grid -> grid.source().path()).distinct().toList();
        long captions = alike.stream()
                .filter(grid -> Captions.namesVariant(grid.context()))
                .map(grid -> grid.context().caption())
                .distinct()
                .count();
        boolean sameRows = alike.stream().map(grid -> grid.column(0)).distinct().count() < alike.size();
        return sameRows
                && (captions > 1
                        || (files.stream().anyMatch(Words::suggestsBaseline)
                                && !files.stream().allMatch(Words::suggestsBaseline)));
    }

    /** The flag is for the tables of its width that need it, or else for all of that width. With none of that width, it is an error. */
    private List<String> targets(List<FoundTable> tables) {
        List<FoundTable> fitting = tables.stream()
                .filter(table -> table.grid().width() == options.columns().size())
                .toList();
        List<FoundTable> candidates = fitting.isEmpty() ? tables : fitting;
        List<Predicate<FoundTable>> claims = List.of(
                table -> isSkipped(table)
                        ? !fitting.isEmpty()
                                && table.grid().headerless()
                                && table.grid().rows().size() > 2
                        : table.grid().headerless() || inferred(table).refusal() != null,
                table -> !isSkipped(table),
                table -> !fitting.isEmpty() || table.grid().context().alone());
        return claims.stream()
                .map(claim ->
                        candidates.stream().filter(claim).map(FoundTable::id).toList())
                .filter(ids -> !ids.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private boolean isSkipped(FoundTable table) {
        Mapping.Refusal refusal = inferred(table).refusal();
        return refusal != null && refusal.kind() == Problem.Kind.SKIPPED;
    }

    private Mapping inferred(FoundTable table) {
        return Objects.requireNonNull(inferred.get(table.id()));
    }

    boolean isGiven(FoundTable table) {
        return forColumns.contains(table.id()) || options.mappings().containsKey(table.id());
    }

    Mapping of(FoundTable table) {
        boolean flag = forColumns.contains(table.id());
        List<String> given = flag ? options.columns() : options.mappings().get(table.id());
        if (given == null) {
            return inferred(table);
        }
        if (given.stream().allMatch("-"::equals) && given.size() == table.grid().width()) {
            return Mapping.certain(given.stream().map(RoleSyntax::parse).toList())
                    .refused(Mapping.Refusal.skipped("Every column is set to be skipped."));
        }
        try {
            return GivenRoles.of(table.grid(), given);
        } catch (IllegalArgumentException wrong) {
            String reason = (flag ? "--columns" : "The saved mapping") + " does not fit: " + wrong.getMessage() + ".";
            return proposal(table, given).refused(Mapping.Refusal.error(reason));
        }
    }

    /** While the user is editing, the roles chosen so far must stay. */
    private Mapping proposal(FoundTable table, List<String> given) {
        try {
            return given.size() == table.grid().width()
                    ? Mapping.certain(given.stream().map(RoleSyntax::parse).toList())
                    : inferred(table);
        } catch (IllegalArgumentException notARole) {
            return inferred(table);
        }
    }
}

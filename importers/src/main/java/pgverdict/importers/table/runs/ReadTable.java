package pgverdict.importers.table.runs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Problem;
import pgverdict.importers.table.grid.Grid;
import pgverdict.importers.table.roles.Role;

/** One table's figures, ratios and runs. */
final class ReadTable {
    final Grid grid;
    final List<Figure> figures;
    final List<RatioCell> ratios;
    final List<Draft> drafts;
    final Map<Figure, Draft> draftOf;
    final List<Problem> problems = new ArrayList<>();

    /** The labels that its caption gives to all of its runs. */
    final Map<String, String> captionLabels = new LinkedHashMap<>();

    @Nullable
    String baseline;

    /** The table that it quotes, in whole or in part. */
    @Nullable
    ReadTable original;

    ReadTable(Grid grid, List<Role> roles, Styles styles, Spellings spellings) {
        this.grid = grid;
        spellings.nextTable();
        FigureReader reader = new FigureReader(grid, roles, styles.columns(), spellings);
        reader.read();
        Assembly assembly = new Assembly(grid, reader, roles.contains(Role.Marker.METRIC));
        figures = reader.figures;
        ratios = reader.ratios;
        drafts = assembly.drafts;
        draftOf = assembly.draftOf;
        baseline = reader.baseline;
        problems.addAll(grid.unread());
        problems.addAll(reader.problems);
        if (styles.doubt() != null) {
            note(styles.doubt());
        }
        reader.notes.forEach(this::note);
        spellings.notes().forEach(this::note);
    }

    void note(String sentence) {
        problems.add(Problem.note(grid.source(), sentence));
    }

    String file() {
        return grid.source().path();
    }

    void label(String name, String value) {
        captionLabels.put(name, value);
        drafts.forEach(draft -> draft.labels.putIfAbsent(name, value));
    }

    /** A figure's or a ratio's labels, with those of the caption. */
    Map<String, String> allLabels(Map<String, String> own) {
        Map<String, String> labels = new LinkedHashMap<>(own);
        captionLabels.forEach(labels::putIfAbsent);
        return labels;
    }

    boolean hasLabel(String name) {
        return drafts.stream().anyMatch(draft -> draft.labels.containsKey(name));
    }

    /** Its runs as they now stand, by the labels that repeats share. */
    Map<Map<String, String>, List<Draft>> bySetUp() {
        return drafts.stream()
                .map(Draft::current)
                .filter(Draft::isLive)
                .distinct()
                .collect(Collectors.groupingBy(
                        draft -> Figure.setUp(draft.labels), LinkedHashMap::new, Collectors.toList()));
    }
}

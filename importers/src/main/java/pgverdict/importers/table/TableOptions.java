package pgverdict.importers.table;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about how to read tables.
 *
 * @param columns the roles of {@code --columns}, or empty; they beat a saved mapping
 * @param decimal null to decide it from each table
 * @param mappings a role for each column, by {@link UnderstoodTable#id}
 */
public record TableOptions(List<String> columns, @Nullable DecimalMark decimal, Map<String, List<String>> mappings) {
    public static final TableOptions NONE = new TableOptions(List.of(), null, Map.of());

    public TableOptions {
        columns = List.copyOf(columns);
        mappings = Map.copyOf(mappings);
    }
}

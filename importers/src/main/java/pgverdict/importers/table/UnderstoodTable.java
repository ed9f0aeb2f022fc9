package pgverdict.importers.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Source;

/**
 * A table as it was split and mapped, for the user to check and correct.
 *
 * @param id the key of its saved mapping: the file's name and a digest of the table's first row, so that it survives
 *     moving the folder and appending rows
 * @param source its first line
 * @param caption the text above it, or empty
 * @param rows without the header; each has a cell for every column
 * @param declined why it gave no runs, or null if it was read
 */
public record UnderstoodTable(
        String id,
        Source source,
        String caption,
        List<Column> columns,
        List<Row> rows,
        @Nullable String declined) {

    /** The roles that suit any table. A role may also be any label's name, or name a variant: {@code tps:patched}. */
    public static final List<String> COMMON_ROLES = List.of(
            "-",
            "variant",
            "workload",
            "scale",
            "clients",
            "mode",
            "rate",
            "run",
            "block",
            "tps",
            "nopm",
            "tpm",
            "transactions",
            "latency_avg_ms",
            "latency_p50_ms",
            "latency_p95_ms",
            "latency_p99_ms",
            "wal_bytes",
            "wal_bytes_per_txn",
            "wal",
            "duration_s",
            "threads",
            "start_time",
            "status",
            "sd",
            "n",
            "ratio",
            "metric",
            "value");

    /**
     * One column.
     *
     * @param heading empty if it has none
     * @param role as {@code --columns} spells it; for a declined table, a proposal
     * @param guess true when neither the heading nor the user gave the role
     */
    public record Column(String heading, String role, boolean guess) {}

    /** One row, with the line that it starts on. */
    public record Row(int line, List<String> cells) {
        public Row {
            cells = List.copyOf(cells);
        }
    }

    public UnderstoodTable {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
    }

    /** The mapping, as {@link TableOptions#mappings} takes it. */
    public List<String> roles() {
        return columns.stream().map(Column::role).toList();
    }

    /** The flag that gives this mapping, ready to edit and paste into a shell. */
    public String columnsLine() {
        return ColumnsLine.flag(roles());
    }
}

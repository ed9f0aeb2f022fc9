package pgverdict.runner.experiment;

/**
 * Something wrong with one key of an experiment.
 *
 * @param table {@code variant} or {@code tool}; empty at the top
 * @param index which of those tables, from 0
 * @param cause goes on from the key, as in "must be 1 or more"
 */
public record Fault(String table, int index, String key, String cause) {
    static Fault of(String key, String cause) {
        return new Fault("", 0, key, cause);
    }

    public String message() {
        return (table.isEmpty() ? "" : table + " " + (index + 1) + ": ") + key + " " + cause + ".";
    }
}

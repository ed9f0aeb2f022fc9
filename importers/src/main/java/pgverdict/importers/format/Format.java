package pgverdict.importers.format;

import java.io.IOException;
import java.util.List;

/** One kind of result file. A new format is one implementation and one line in the list of formats. */
public interface Format {
    /** Judges by content, never by name. Must be cheap on a large file, and safe to call from several threads. */
    boolean recognises(InputFile file) throws IOException;

    /**
     * Whether a file that it recognised is free text, such as a mail, that may hold a result table too. False for a
     * tool's own logs, CSV and JSON, whose rows are not runs.
     */
    default boolean mayHoldTables(InputFile file) throws IOException {
        return false;
    }

    /**
     * Reads every file that it recognised in one call, since a run may span files. Bad input becomes a problem and
     * costs only itself. A file that gives no run and adds to none gets a problem that says why.
     *
     * @param files in the natural order of their names
     */
    void read(List<InputFile> files, Reading reading);
}

package pgverdict.importers.format;

import java.io.IOException;
import java.util.List;

/** One kind of result file. A new format is one implementation and one line in the list of formats. */
public interface Format {
    /** Judges by content, never by name. Must be cheap on a large file, and safe to call from several threads. */
    boolean recognises(InputFile file) throws IOException;

    /**
     * Reads every file that it recognised in one call, since a run may span files. Bad input becomes a problem and
     * costs only itself. A file that gives no run and adds to none gets a problem that says why.
     *
     * @param files in the natural order of their names
     */
    void read(List<InputFile> files, Reading reading);
}

package pgverdict.importers.input;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The way back to an input after the import.
 *
 * @param file the file on disk that is it or holds it; null for pasted text
 * @param content opens it anew from there, which may take a pass over an archive
 */
record Origin(@Nullable Path file, Content content) {}

package pgverdict.importers.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file, an archive's entry or pasted text, already decompressed. */
public interface InputFile {
    /** Unique, relative to what the user opened, with forward slashes. It starts run ids and sources. */
    String name();

    /** In bytes as stored, so a compressed file holds more. */
    long size();

    /** The file itself when its bytes can be read in place, in parallel chunks; otherwise null. */
    @Nullable
    Path plainFile();

    /** A fresh stream of the content, which the caller closes. */
    InputStream open() throws IOException;

    /** The first 64 kB as text, decoded as {@link #lines} are. Cheap to call again. */
    String head() throws IOException;

    /**
     * All the text, whatever its encoding and line ends, with no byte order mark.
     *
     * @throws IOException with a message for the user, if it is unreadable or too large to hold
     */
    List<String> lines() throws IOException;
}

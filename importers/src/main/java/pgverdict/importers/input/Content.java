package pgverdict.importers.input;

import java.io.IOException;
import java.io.InputStream;

/** Bytes that can be read any number of times. */
@FunctionalInterface
interface Content {
    InputStream open() throws IOException;
}

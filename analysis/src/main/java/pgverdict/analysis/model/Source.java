package pgverdict.analysis.model;

/**
 * Where something was read.
 *
 * @param path relative to what the user opened, with forward slashes
 * @param line from 1, or 0 for the whole file
 */
public record Source(String path, int line) {
    public static Source wholeFile(String path) {
        return new Source(path, 0);
    }

    @Override
    public String toString() {
        return line > 0 ? path + ":" + line : path;
    }
}

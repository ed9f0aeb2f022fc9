package pgverdict.importers.format;

/** Tells a terminal or a window how a long import is going. Called from any thread. */
public interface Progress {
    Progress NONE = (file, doneBytes, totalBytes) -> {};

    /** The total is 0 while files are still being listed and unpacked. */
    void update(String file, long doneBytes, long totalBytes);

    default boolean cancelled() {
        return false;
    }
}

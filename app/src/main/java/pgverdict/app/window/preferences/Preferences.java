package pgverdict.app.window.preferences;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the window remembers between starts.
 *
 * @param recent the latest first; each entry is a study file, or the paths that were opened together
 */
public record Preferences(boolean dark, int width, int height, boolean maximized, List<List<Path>> recent) {
    public static final Preferences DEFAULT = new Preferences(false, 1440, 900, false, List.of());
    private static final int MAX_RECENT = 10;

    public Preferences {
        recent = recent.stream().map(List::copyOf).distinct().limit(MAX_RECENT).toList();
    }

    public Preferences withDark(boolean value) {
        return new Preferences(value, width, height, maximized, recent);
    }

    public Preferences withSize(int newWidth, int newHeight, boolean isMaximized) {
        return new Preferences(dark, newWidth, newHeight, isMaximized, recent);
    }

    public Preferences withRecent(List<List<Path>> value) {
        return new Preferences(dark, width, height, maximized, value);
    }

    public Preferences having(List<Path> opened) {
        return withRecent(Stream.concat(Stream.of(opened), recent.stream()).toList());
    }
}

package pgverdict.app.window.state;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.EnumSet;
import java.util.List;
import pgverdict.study.StudyFile;

/**
 * A number that changes when a file under some paths is added, removed or written. Looking again, unlike the
 * system's file events, also works on the network mounts where benchmark results often land.
 */
final class FileStamp extends SimpleFileVisitor<Path> {
    private static final int MAX_FILES = 200_000;
    private static final int MAX_DEPTH = 32;

    private final List<Path> roots;
    private long stamp;
    private int files;

    private FileStamp(List<Path> roots) {
        this.roots = roots;
    }

    static long of(List<Path> paths) {
        FileStamp visitor = new FileStamp(paths);
        for (Path path : paths) {
            try {
                Files.walkFileTree(path, EnumSet.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, visitor);
            } catch (IOException reportedByTheImport) {
                visitor.stamp++;
            }
        }
        return visitor.stamp;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return isIgnored(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (!isIgnored(file)) {
            // A sum, because the order of a listing may change by itself.
            long own = (file.hashCode() * 31L + attributes.size()) * 0x9E3779B97F4A7C15L;
            stamp += Long.rotateLeft(own ^ attributes.lastModifiedTime().toMillis(), 29) * 0x9E3779B97F4A7C15L;
        }
        return ++files < MAX_FILES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException reportedByTheImport) {
        return FileVisitResult.CONTINUE;
    }

    private boolean isIgnored(Path path) {
        String name = String.valueOf(path.getFileName());
        return !roots.contains(path) && (name.startsWith(".") || name.equals(StudyFile.NAME));
    }
}

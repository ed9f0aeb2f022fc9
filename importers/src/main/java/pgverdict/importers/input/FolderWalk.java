package pgverdict.importers.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;

/** Lists the files under some paths, each real file once, however many ways lead to it. */
final class FolderWalk {
    private static final Set<String> TOOL_FOLDERS = Set.of("node_modules", "__pycache__", "__MACOSX", "CVS");

    /** A regular file, or a pipe that the user named. */
    record Found(String name, Path path, long size, boolean pipe) {}

    private record Link(String name, Path path) {}

    private final Intake intake;
    private final List<Found> found = new ArrayList<>();
    private final Map<Path, String> namesByRealPath = new HashMap<>();
    private final Deque<Link> links = new ArrayDeque<>();

    private FolderWalk(Intake intake) {
        this.intake = intake;
    }

    static List<Found> of(Map<Path, String> names, Intake intake) {
        FolderWalk walk = new FolderWalk(intake);
        names.forEach(walk::visitGiven);
        // Links come last, so that a file goes by its own name and not by "latest".
        while (!walk.links.isEmpty()) {
            walk.follow(walk.links.remove());
        }
        return walk.found;
    }

    static boolean belongsToATool(String folderName) {
        return (folderName.startsWith(".") && !folderName.matches("\\.+")) || TOOL_FOLDERS.contains(folderName);
    }

    private void visitGiven(Path path, String name) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (attributes.isOther()) {
                found.add(new Found(name, path, 0, true));
            } else if (attributes.isDirectory() && entriesOf(path).isEmpty()) {
                intake.report(Problem.error(
                        Source.wholeFile(path.toString()),
                        "This folder is empty. Save benchmark output in it, a subfolder for each variant, as with:"
                                + " pgbench -T 60 > master/1.txt"));
            } else {
                visit(name, path.toRealPath(), attributes);
            }
        } catch (NoSuchFileException missing) {
            intake.report(Problem.error(
                    Source.wholeFile(path.toString()),
                    "No such file or folder. Check the spelling, and give a result file or a folder of them."));
        } catch (IOException failure) {
            intake.report(Failures.unreadable(path.toString(), failure));
        }
    }

    private void visit(String name, Path real, BasicFileAttributes attributes) throws IOException {
        String earlier = namesByRealPath.putIfAbsent(real, name);
        if (earlier != null) {
            if (!earlier.equals(name)) {
                intake.skip(name, "The same as " + (earlier.isEmpty() ? "." : earlier) + ", which is read once.");
            }
        } else if (attributes.isDirectory()) {
            for (Path entry : entriesOf(real)) {
                visitEntry(SourceNames.child(name, SourceNames.baseName(entry)), entry);
            }
        } else if (attributes.isRegularFile()) {
            intake.count(name);
            found.add(new Found(name, real, attributes.size(), false));
        } else {
            intake.skip(name, "A socket, pipe or device, not a file.");
        }
    }

    private void visitEntry(String name, Path entry) {
        try {
            BasicFileAttributes attributes =
                    Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (attributes.isSymbolicLink()) {
                links.add(new Link(name, entry));
            } else if (!attributes.isDirectory() || !passOver(name, entry)) {
                visit(name, entry, attributes);
            }
        } catch (IOException failure) {
            intake.report(Failures.unreadable(name, failure));
        }
    }

    private boolean passOver(String name, Path folder) {
        if (belongsToATool(SourceNames.baseName(folder))) {
            intake.skip(name, Intake.TOOL_FOLDER);
            return true;
        }
        if (Files.exists(folder.resolve("PG_VERSION")) && Files.isDirectory(folder.resolve("global"))) {
            intake.skip(name, "A PostgreSQL data directory.");
            return true;
        }
        return false;
    }

    private void follow(Link link) {
        Source source = Source.wholeFile(link.name());
        if (!Files.exists(link.path())) {
            intake.report(Problem.error(
                    source, "A symbolic link that leads nowhere, or round in a loop. Mend or remove it."));
            return;
        }
        try {
            Path real = link.path().toRealPath();
            BasicFileAttributes attributes = Files.readAttributes(real, BasicFileAttributes.class);
            if (link.path().startsWith(real)) {
                intake.skip(link.name(), "A symbolic link to a folder above it: a loop, which is not followed.");
            } else if (!attributes.isDirectory() || !passOver(link.name(), link.path())) {
                visit(link.name(), real, attributes);
            }
        } catch (IOException failure) {
            intake.report(Failures.unreadable(link.name(), failure));
        }
    }

    private static List<Path> entriesOf(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (UncheckedIOException failure) {
            throw new IOException(Failures.cause(failure), failure);
        }
    }
}

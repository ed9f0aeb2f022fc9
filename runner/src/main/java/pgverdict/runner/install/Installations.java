package pgverdict.runner.install;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import pgverdict.analysis.model.NaturalOrder;
import pgverdict.runner.system.Programs;
import pgverdict.runner.system.RunFailure;

/** Finds the PostgreSQL installations of this machine. */
public final class Installations {
    public static final String HOW_TO_GET_ONE =
            "Install PostgreSQL with pgbench (Debian, Ubuntu: apt install postgresql;"
                    + " RHEL, Fedora: dnf install postgresql-server postgresql-contrib; macOS: brew install postgresql@18),"
                    + " or name a build's bin folder with --pg-bin.";

    /** A parent folder, and the names of the installations in it. */
    private static final Map<String, String> USUAL_PLACES = Map.of(
            "/usr/lib/postgresql", "*",
            "/usr", "pgsql-*",
            "/usr/local", "pgsql*",
            "/opt", "{pg,postgres}*",
            "/opt/homebrew/opt", "postgresql*",
            "/usr/local/opt", "postgresql*",
            "/home/linuxbrew/.linuxbrew/opt", "postgresql*",
            "/Applications/Postgres.app/Contents/Versions", "*");

    private Installations() {}

    /**
     * Those on the PATH, then that of its pg_config, then those in the usual places, the newest first. Any that lack
     * the server or pgbench come last.
     */
    public static List<Installation> find(Map<String, String> environment) {
        List<Path> named = new ArrayList<>(Programs.searchPath(environment));
        Programs.find("pg_config", Path.of(""), environment)
                .map(config -> Programs.ask(List.of(config.toString(), "--bindir")))
                .filter(Programs.Answer::succeeded)
                .ifPresent(answer -> named.add(Path.of(answer.text())));
        List<Path> usual = new ArrayList<>();
        new TreeMap<>(USUAL_PLACES).forEach((parent, names) -> usual.addAll(binFolders(Path.of(parent), names)));
        Set<Path> seen = new HashSet<>();
        List<Installation> found = new ArrayList<>(probe(named, seen));
        probe(usual, seen).stream()
                .sorted(Comparator.comparing(Installation::version, NaturalOrder.TEXT)
                        .reversed())
                .forEach(found::add);
        found.sort(Comparator.comparing(one -> !(one.hasServer() && one.hasPgbench())));
        return List.copyOf(found);
    }

    private static List<Installation> probe(List<Path> folders, Set<Path> seen) {
        return folders.stream()
                .filter(Installation::holdsPrograms)
                .flatMap(folder -> probe(folder, seen).stream())
                .toList();
    }

    private static Optional<Installation> probe(Path folder, Set<Path> seen) {
        try {
            // Debian's wrapper picks a version anew at each call.
            if (Installation.mainProgram(folder).toRealPath().endsWith("pg_wrapper")) {
                return Optional.empty();
            }
            Installation found = Installation.at(folder);
            return seen.add(Installation.mainProgram(found.bin()).toRealPath()) ? Optional.of(found) : Optional.empty();
        } catch (IOException | RunFailure broken) {
            return Optional.empty();
        }
    }

    private static List<Path> binFolders(Path parent, String names) {
        List<Path> folders = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent, names)) {
            entries.forEach(entry -> folders.add(entry.resolve("bin")));
            return folders;
        } catch (IOException absent) {
            return List.of();
        }
    }
}

package pgverdict.importers.pgbench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pgverdict.importers.console.ToolFiles;

/**
 * The logs that the threads of one run wrote.
 *
 * @param files the first thread's first
 * @param base the name of the first thread's file, without its folder
 */
record ThreadFiles(List<LogFile> files, String base) {
    private static final Pattern LATER_THREAD = Pattern.compile("(.+)\\.(\\d{1,4})");
    private static final Pattern WITH_PID = Pattern.compile(".+\\.\\d+");
    private static final Pattern EXTENSION = Pattern.compile("\\.(?:log|txt)$");

    /** Threads start together, but a sampled or slow one may take a while to write its first line. */
    private static final double NAMED_ALIKE_SECONDS = 600;

    private static final double TOGETHER_SECONDS = 1;

    /** Names suggest which files belong together; their times and clients decide. */
    static List<ThreadFiles> group(List<LogFile> logs) {
        Set<String> names = logs.stream().map(ThreadFiles::nameOf).collect(Collectors.toSet());
        Set<String> bases = names.stream()
                .map(LATER_THREAD::matcher)
                .filter(Matcher::matches)
                .map(name -> name.group(1))
                .filter(names::contains)
                .collect(Collectors.toSet());
        Map<String, List<List<LogFile>>> groups = new LinkedHashMap<>();
        for (LogFile log : logs) {
            String base = bases.contains(nameOf(log)) ? nameOf(log) : baseOf(nameOf(log), names);
            boolean named = bases.contains(base) || WITH_PID.matcher(base).matches() || log.aggregate();
            // Renamed per-transaction logs still show by their clients that they belong together.
            List<List<LogFile>> candidates =
                    groups.computeIfAbsent(named ? base : ToolFiles.folderOf(base), key -> new ArrayList<>());
            candidates.stream()
                    .filter(group -> group.stream().allMatch(other -> together(log, other, bases.contains(base))))
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(log), () -> candidates.add(new ArrayList<>(List.of(log))));
        }
        return groups.values().stream()
                .flatMap(List::stream)
                .map(group -> {
                    List<LogFile> files = group.stream()
                            .sorted(Comparator.comparing(log -> nameOf(log).length()))
                            .toList();
                    LogFile first = files.get(0);
                    boolean later = first.aggregate()
                            ? !bases.contains(nameOf(first))
                            : !first.clients().get(0);
                    String base = later && isThreadName(nameOf(first)) ? baseOf(nameOf(first), names) : nameOf(first);
                    return new ThreadFiles(files, ToolFiles.nameOf(base));
                })
                .toList();
    }

    LogFile first() {
        return files.get(0);
    }

    double start() {
        return files.stream().mapToDouble(LogFile::start).min().orElseThrow();
    }

    /** The files that the numbering shows to be absent. Nothing shows an absent last one, unless it lies on the disk. */
    List<String> missing() {
        BitSet threads = new BitSet();
        for (LogFile log : files) {
            String name = ToolFiles.nameOf(nameOf(log));
            Matcher later = LATER_THREAD.matcher(name);
            if (!name.equals(base) && !(later.matches() && later.group(1).equals(base))) {
                return List.of();
            }
            threads.set(name.equals(base) ? 0 : Integer.parseInt(later.group(2)));
        }
        Path plain = first().file().plainFile();
        String next = base + "." + threads.length();
        boolean unopened = files.size() == 1
                && plain != null
                && WITH_PID.matcher(base).matches()
                && plain.resolveSibling(next).toFile().length() > 0;
        return IntStream.range(0, threads.length() + (unopened ? 1 : 0))
                .filter(thread -> !threads.get(thread))
                .mapToObj(thread -> thread == 0 ? base : base + "." + thread)
                .toList();
    }

    /** What {@code --log-prefix} was. */
    String prefix() {
        return WITH_PID.matcher(base).matches() ? base.substring(0, base.lastIndexOf('.')) : base;
    }

    private static String nameOf(LogFile log) {
        return ToolFiles.folderOf(log.name())
                + EXTENSION.matcher(ToolFiles.nameOf(log.name())).replaceFirst("");
    }

    /** In "run.1.57" the last number may as well be a process id, but a thread's number is small. */
    private static boolean isThreadName(String name) {
        Matcher later = LATER_THREAD.matcher(name);
        return later.matches()
                && WITH_PID.matcher(later.group(1)).matches()
                && (later.group(1).contains("pgbench_log.") || Integer.parseInt(later.group(2)) < 16);
    }

    private static String baseOf(String name, Set<String> names) {
        Matcher later = LATER_THREAD.matcher(name);
        return later.matches()
                        && (names.contains(later.group(1))
                                || WITH_PID.matcher(later.group(1)).matches())
                ? later.group(1)
                : name;
    }

    private static boolean together(LogFile log, LogFile other, boolean namedAlike) {
        BitSet shared = (BitSet) log.clients().clone();
        shared.and(other.clients());
        // A damaged line may name any client.
        int chance = namedAlike
                ? Math.max(log.clients().cardinality(), other.clients().cardinality()) - 1
                : 0;
        return log.aggregate() == other.aggregate()
                && log.columns() == other.columns()
                && shared.cardinality() <= Math.max(0, chance)
                && Math.abs(log.start() - other.start())
                        <= (namedAlike && !log.aggregate()
                                ? NAMED_ALIKE_SECONDS
                                : TOGETHER_SECONDS + (namedAlike ? 30 : 0));
    }
}

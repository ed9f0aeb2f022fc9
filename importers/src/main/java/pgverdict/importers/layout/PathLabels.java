package pgverdict.importers.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.Status;

/** Labels runs from their paths, by the user's pattern or a guessed one. A guess goes through its own text too. */
public final class PathLabels {
    private static final Source LAYOUT = Source.wholeFile("layout");
    private static final List<List<Element>> ENDINGS = List.of(
            List.of(new Element.Literal("."), Element.Wildcard.ANY_TEXT),
            List.of(),
            List.of(new Element.Literal("/"), Element.Wildcard.ANY_FOLDERS));

    /**
     * The runs, in their order.
     *
     * @param pattern the one that was used; null if paths gave no labels
     */
    public record Labelled(
            List<Run> runs,
            List<Problem> problems,
            @Nullable String pattern) {}

    private final List<Problem> problems = new ArrayList<>();
    private final List<Run> runs;
    private final List<String> files;

    private PathLabels(List<Run> runs) {
        this.runs = runs;
        files = runs.stream().map(run -> run.source().path()).distinct().toList();
    }

    /**
     * A pattern that is malformed or fits no file is an error, and the guess is used.
     *
     * @param sources the names of the paths and pasted texts that the user gave
     */
    public static Labelled apply(List<Run> runs, @Nullable String pattern, Set<String> sources) {
        PathLabels labels = new PathLabels(runs);
        Optional<LayoutPattern> given = pattern == null || runs.isEmpty() ? Optional.empty() : labels.fitted(pattern);
        return pattern != null && given.isPresent() ? labels.by(given.get(), pattern) : labels.byGuess(sources);
    }

    private Optional<LayoutPattern> fitted(String text) {
        LayoutPattern pattern;
        try {
            pattern = LayoutPattern.parse(text);
        } catch (IllegalArgumentException malformed) {
            problems.add(Problem.error(LAYOUT, quoted(text) + " is no pattern: " + malformed.getMessage() + "."));
            return Optional.empty();
        }
        Optional<LayoutPattern> fitting =
                files.stream().anyMatch(file -> pattern.labelsOf(file).isPresent())
                        ? Optional.of(pattern)
                        : completed(pattern);
        if (fitting.isEmpty()) {
            problems.add(Problem.error(
                    LAYOUT,
                    quoted(text) + " fits no result file. It has to describe paths such as " + files.get(0) + "."));
        }
        return fitting;
    }

    /** People leave out the folders that all files share, the extension, or the file's name. */
    private Optional<LayoutPattern> completed(LayoutPattern pattern) {
        List<String> starts = new ArrayList<>(List.of(CommonFolder.of(files)));
        while (!starts.get(0).isEmpty()) {
            starts.add(0, CommonFolder.parent(starts.get(0)));
        }
        for (PathMatch.Numbers numbers : PathMatch.Numbers.values()) {
            Optional<LayoutPattern> fitting = ENDINGS.stream()
                    .flatMap(ending -> starts.stream().map(start -> pattern.within(start, ending)))
                    .filter(longer -> files.stream()
                            .anyMatch(file -> longer.match(file, numbers).isPresent()))
                    .findFirst();
            if (fitting.isPresent()) {
                return fitting;
            }
        }
        return Optional.empty();
    }

    private Labelled byGuess(Set<String> sources) {
        Set<String> warmUps = WarmUps.among(files, "");
        List<Run> measured = runs.stream()
                .filter(run -> !warmUps.contains(run.source().path()) && run.status() != Status.WARM_UP)
                .toList();
        Optional<String> guess =
                LayoutGuess.of(measured, new SideBySide(sources)).map(LayoutPattern::text);
        if (guess.isEmpty()) {
            return new Labelled(marked(warmUps), problems, null);
        }
        problems.add(Problem.note(
                LAYOUT, "Labels were guessed from the paths. To change them, edit: --layout " + quoted(guess.get())));
        return by(LayoutPattern.parse(guess.get()), guess.get());
    }

    private Labelled by(LayoutPattern pattern, String text) {
        Set<String> warmUps = WarmUps.among(files, text);
        Map<String, Map<String, String>> labels = new HashMap<>();
        List<String> misfits = new ArrayList<>();
        List<Optional<Map<String, String>>> matches =
                files.parallelStream().map(pattern::labelsOf).toList();
        for (int i = 0; i < files.size(); i++) {
            String file = files.get(i);
            if (!warmUps.contains(file)) {
                matches.get(i).ifPresentOrElse(found -> labels.put(file, found), () -> misfits.add(file));
            }
        }
        List<String> variants = labels.values().stream()
                .map(found -> found.getOrDefault(Labels.VARIANT, ""))
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        warmUps.forEach(file -> labels.put(file, labelsOfWarmUp(file, pattern, variants)));
        misfits.forEach(file -> labels.put(file, Map.of("path", file)));
        if (!misfits.isEmpty()) {
            problems.add(Problem.error(
                    Source.wholeFile(misfits.get(0)),
                    (misfits.size() == 1 ? "This path does" : "This path and " + (misfits.size() - 1) + " more do")
                            + " not fit the layout " + quoted(text) + ", so those runs are kept apart from the rest."
                            + " Add a pattern for them after a |."));
        }
        return new Labelled(Relabelling.apply(marked(warmUps), labels, problems::add), problems, text);
    }

    /** A warm-up's name follows no pattern, but its folders do. */
    private static Map<String, String> labelsOfWarmUp(String file, LayoutPattern pattern, List<String> variants) {
        Map<String, String> labels =
                new LinkedHashMap<>(pattern.labelsOfFolder(file).orElse(Map.of()));
        labels.values().removeIf(WarmUps::isMentioned);
        if (!variants.contains(labels.getOrDefault(Labels.VARIANT, ""))) {
            labels.remove(Labels.VARIANT);
            variants.stream()
                    .filter(variant -> variant.length() > 1 && file.contains(variant))
                    .findFirst()
                    .ifPresent(variant -> labels.put(Labels.VARIANT, variant));
        }
        return labels;
    }

    private List<Run> marked(Set<String> warmUps) {
        files.stream()
                .filter(warmUps::contains)
                .findFirst()
                .ifPresent(
                        first -> problems.add(
                                Problem.note(
                                        Source.wholeFile(first),
                                        (warmUps.size() == 1
                                                        ? "This file is"
                                                        : "This file and " + (warmUps.size() - 1) + " more are")
                                                + " named as warm-up, and not compared. A layout that spells the word out counts them.")));
        return runs.stream()
                .map(run -> run.status() == Status.OK
                                && warmUps.contains(run.source().path())
                        ? run.toBuilder().status(Status.WARM_UP).build()
                        : run)
                .toList();
    }

    private static String quoted(String pattern) {
        return "'" + pattern.replace("'", "'\\''") + "'";
    }
}

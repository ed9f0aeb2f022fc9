package pgverdict.reports.text;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.Severity;
import pgverdict.styles.Tone;

/** Numbers a document's findings in the order of first mention, and folds their repeats. */
final class Footnotes {
    /** Past this many wordings of one lesser finding, one example stands for all. */
    private static final int MOST_WORDINGS = 3;

    private record Kind(String id, Severity severity) {
        static Kind of(Finding finding) {
            return new Kind(finding.id(), finding.severity());
        }
    }

    private record Key(Kind kind, String message) {}

    private final Map<Kind, Set<String>> wordings = new HashMap<>();
    private final Map<Key, Page.Footnote> numbered = new LinkedHashMap<>();
    private final Set<String> adviceGiven = new HashSet<>();
    private final boolean foldsSimilar;

    /** With {@code foldsSimilar}, lesser findings that differ only in their numbers share a footnote. */
    Footnotes(Result result, boolean foldsSimilar) {
        this.foldsSimilar = foldsSimilar;
        Stream.concat(
                        result.comparisons().stream().flatMap(one -> one.findings().stream()),
                        result.groups().stream().flatMap(one -> one.findings().stream()))
                .forEach(finding -> wordings.computeIfAbsent(Kind.of(finding), kind -> new HashSet<>())
                        .add(finding.message()));
    }

    /** "[1,4]", or nothing. */
    String marks(List<Finding> findings) {
        return findings.isEmpty()
                ? ""
                : findings.stream()
                        .map(this::number)
                        .distinct()
                        .sorted()
                        .map(String::valueOf)
                        .collect(Collectors.joining(",", "[", "]"));
    }

    List<Page.Footnote> all() {
        return List.copyOf(numbered.values());
    }

    private int number(Finding finding) {
        Kind kind = Kind.of(finding);
        int count = wordings.getOrDefault(kind, Set.of()).size();
        boolean folded = foldsSimilar && !finding.suspicious() && count > MOST_WORDINGS;
        Key key = new Key(kind, folded ? "" : finding.message());
        Page.Footnote footnote = numbered.get(key);
        if (footnote == null) {
            String text = (folded ? "One example of " + count + ": " : "")
                    + finding.message()
                    + (adviceGiven.add(finding.advice()) ? " " + finding.advice() : "");
            String lead = finding.severity().id() + " (" + finding.id() + "):";
            footnote = new Page.Footnote(numbered.size() + 1, tone(finding.severity()), lead, text.strip());
            numbered.put(key, footnote);
        }
        return footnote.number();
    }

    private static Tone tone(Severity severity) {
        return switch (severity) {
            case NOTE -> Tone.FINDING_NOTE;
            case CAUTION -> Tone.FINDING_CAUTION;
            case SUSPICIOUS -> Tone.FINDING_SUSPICIOUS;
        };
    }
}

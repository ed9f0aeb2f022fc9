package pgverdict.app.window.sources;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.wording.Figures;
import pgverdict.app.window.state.Failures;

/** What the user should know about how the input was read. */
public final class Problems {
    private static final Pattern FLAG = Pattern.compile("--(layout|columns|decimal)\\b");
    private static final Pattern FLAG_ADVICE =
            Pattern.compile("\\. To (change|read) \\w+, edit( and give)?:? " + FLAG + ".*");

    private Problems() {}

    /** Errors first, then guesses, then what was passed over. */
    public static List<Problem> sorted(Result result) {
        return result.problems().stream()
                .sorted(Comparator.comparing(Problem::kind))
                .toList();
    }

    public static long count(Result result, Problem.Kind kind) {
        return result.problems().stream().filter(one -> one.kind() == kind).count();
    }

    /** "1 problem", "2 notes", "3 passed over". */
    public static String phrase(Problem.Kind kind, long count) {
        return switch (kind) {
            case ERROR -> Figures.count(count, "problem");
            case NOTE -> Figures.count(count, "note");
            case SKIPPED -> Figures.number((double) count) + " passed over";
        };
    }

    /** Without the closing advice to edit a flag, for which the window has a screen. */
    static String inWindowTerms(Problem problem) {
        return Failures.sentence(FLAG_ADVICE.matcher(problem.message()).replaceFirst("."));
    }

    /** Whether another layout, other roles or another decimal mark would answer it. */
    static boolean canBeMended(Problem problem) {
        return FLAG.matcher(problem.message()).find();
    }

    static String word(Problem.Kind kind) {
        return switch (kind) {
            case ERROR -> "not read";
            case NOTE -> "note";
            case SKIPPED -> "passed over";
        };
    }
}

package pgverdict.study;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import pgverdict.analysis.Analysis;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.prepare.ChoiceCheck;
import pgverdict.analysis.result.Result;

/** Analyses with saved choices that the runs may have outgrown. One that no longer fits is set aside, with a note. */
public final class StaleChoices {
    private StaleChoices() {}

    /** The result's choices are those that were kept. */
    public static Result analyse(Dataset dataset, Choices saved) {
        return analyse(dataset, saved, UnaryOperator.identity());
    }

    /**
     * The same, with fresh choices laid over the saved ones.
     *
     * @throws pgverdict.analysis.InvalidChoiceException if the fresh choices do not fit
     */
    public static Result analyse(Dataset dataset, Choices saved, UnaryOperator<Choices> fresh) {
        ChoiceCheck check = ChoiceCheck.of(dataset, saved);
        List<Problem> problems = new ArrayList<>(dataset.problems());
        for (String complaint : check.complaints()) {
            problems.add(Problem.note(Source.wholeFile(StudyFile.NAME), "A saved choice is set aside. " + complaint));
        }
        return Analysis.analyse(dataset.withProblems(problems), fresh.apply(check.valid()));
    }
}

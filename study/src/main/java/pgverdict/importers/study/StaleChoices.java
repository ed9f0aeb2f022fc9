package pgverdict.importers.study;

import java.util.function.UnaryOperator;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.result.Result;

/** @deprecated use {@link pgverdict.study.StaleChoices} */
@Deprecated
public final class StaleChoices {
    private StaleChoices() {}

    public static Result analyse(Dataset dataset, Choices saved) {
        return pgverdict.study.StaleChoices.analyse(dataset, saved);
    }

    public static Result analyse(Dataset dataset, Choices saved, UnaryOperator<Choices> fresh) {
        return pgverdict.study.StaleChoices.analyse(dataset, saved, fresh);
    }
}

package pgverdict.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pgverdict.analysis.Analysis;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Doubts;
import pgverdict.analysis.model.Guess;
import pgverdict.analysis.model.Source;
import pgverdict.importers.Importer;
import pgverdict.importers.format.Progress;
import pgverdict.study.Study;

class GateTest {
    private final Console console = new Console(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), Map.of());

    @Test
    void judgesNothingUntilEveryDoubtIsSettled() {
        Study study = Study.EMPTY.withPasted("variant,tps\nmaster,100\nmaster,101\npatched,50\npatched,51\n");
        Dataset dataset = Importer.open(study.sources(), Progress.NONE)
                .dataset()
                .withDoubts(new Doubts(
                        List.of(new Guess(
                                Guess.What.VARIANT,
                                "disk type",
                                "it comes first",
                                List.of(new Guess.CompareBy("build")))),
                        List.of(new Doubts.Unread(new Source("mail.txt", 7), "8120 ms"))));

        assertThatThrownBy(() -> judge(dataset, Choices.DEFAULT))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("--by 'disk type' or --by build", "8120 ms (mail.txt:7), add --ignore-unread");
        assertThat(judge(
                        dataset,
                        Choices.DEFAULT.toBuilder()
                                .by("disk type")
                                .ignoreUnread(true)
                                .build()))
                .isEqualTo(ExitCode.CONDITION_HOLDS);
    }

    private int judge(Dataset dataset, Choices choices) {
        return Gate.judge(Analysis.analyse(dataset, choices), List.of(Gate.Condition.WORSE), console);
    }
}

package pgverdict.app.window.findings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pgverdict.analysis.Analysis;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.result.Severity;
import pgverdict.app.window.state.Answer;
import pgverdict.importers.Importer;
import pgverdict.importers.format.Progress;
import pgverdict.study.Study;

class FindingListTest {
    @Test
    void whatBothSidesShareIsListedOnceAtTheirComparison(@TempDir Path folder) throws IOException {
        Path madeUp = Files.writeString(folder.resolve("runs.csv"), """
                variant,duration,tps
                master,5,100.1
                master,5,100.3
                patched,5,101.2
                patched,5,101.5
                """);
        Dataset dataset = Importer.open(Study.of(List.of(madeUp)).sources(), Progress.NONE)
                .dataset();
        Answer answer = Answer.of(Analysis.analyse(dataset, Choices.DEFAULT), "tps", List.of());

        assertThat(FindingList.of(answer, new FindingList.Filter(Severity.NOTE, "short"), Set.of()))
                .filteredOn(row -> row instanceof FindingList.Case)
                .extracting(row -> ((FindingList.Case) row).where(answer))
                .containsExactly("patched against master (TPS)");
    }
}

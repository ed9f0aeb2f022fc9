package pgverdict.app.window.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pgverdict.analysis.model.Dataset;
import pgverdict.importers.Importer;
import pgverdict.importers.format.Progress;
import pgverdict.importers.input.PastedText;
import pgverdict.importers.internal.accounting.AccountedNumber;
import pgverdict.importers.internal.accounting.NumberAccounts;
import pgverdict.study.Study;

class NumberNamesTest {
    private static final String TEXT = """
            | variant       | clients | tps     | latency |
            |---------------|---------|---------|---------|
            | master, as is | 8       | 1000.50 | 7.9 ms  |
            | +patch        | 8       | 1100.25 | 7.2 ms  |
            """;

    private Dataset dataset;
    private List<AccountedNumber> numbers;
    private RunRows grid;

    @BeforeEach
    void read() {
        dataset = Importer.open(Study.EMPTY.withPasted(TEXT).sources(), Progress.NONE)
                .dataset();
        numbers = NumberAccounts.of("pasted-1", TEXT.lines().toList(), dataset);
        grid = RunRows.of(dataset, numbers);
    }

    @Test
    void theGridReadsBackAsTheTextDid() {
        assertThat(RunRows.parse(grid.print())).isEqualTo(grid);
        assertThat(runs(grid)).containsExactly("master, as is: 1000.5 7.9", "+patch: 1100.25 7.2");
    }

    @Test
    void newLabelsGoToTheWholeRun() {
        assertThat(runs(name("v2", "", 1100.25))).containsExactly("master, as is: 1000.5 7.9", "v2: 1100.25 7.2");
    }

    @Test
    void aNumberThatGetsAnotherVariantAndMetricLeavesItsRun() {
        RunRows named = name("v2", "Index build", 7.2);

        assertThat(named.metrics()).containsExactly("tps", "latency_avg_ms", "index_build_ms");
        assertThat(runs(named)).containsExactly("master, as is: 1000.5 7.9", "+patch: 1100.25", "v2: 7.2");
    }

    @Test
    void aMetricThatDoesNotFitTheUnitIsRefused() {
        assertThatThrownBy(() -> name("", "TPS", 7.2)).hasMessage("A number in ms cannot be TPS.");
    }

    @Test
    void aRateOfWorkIsNamedAfterItsUnit() {
        List<AccountedNumber> rates = NumberAccounts.of("pasted-1", List.of("some 5120 rows/s"), Dataset.of(List.of()));
        String title = MetricTitles.suggested(rates.get(0).quantity().unit(), RunRows.EMPTY);

        RunRows named = new NumberNames(Map.of("variant", "master"), title, null).applyTo(RunRows.EMPTY, rates);

        assertThat(named.cell(0, "rows_per_s")).isEqualTo("5120");
    }

    private RunRows name(String variant, String metric, double value) {
        return new NumberNames(Map.of("variant", variant), metric, null)
                .applyTo(
                        grid,
                        numbers.stream()
                                .filter(number -> number.quantity().value() == value)
                                .toList());
    }

    private static List<String> runs(RunRows rows) {
        Study study = Study.EMPTY.withTexts(List.of(new PastedText("pasted-1", TEXT, rows.print())));
        return Importer.open(study.sources(), Progress.NONE).dataset().runs().stream()
                .map(run -> run.labels().get("variant")
                        + run.metrics().values().stream()
                                .map(one -> " " + one.value())
                                .collect(Collectors.joining("", ":", "")))
                .toList();
    }
}

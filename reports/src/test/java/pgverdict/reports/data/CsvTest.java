package pgverdict.reports.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pgverdict.analysis.Analysis;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.result.Result;
import pgverdict.reports.MadeUp;

class CsvTest {
    @Test
    void runsHaveTheirColumnsInTheOrderOfTheirRoles() {
        Run run = MadeUp.run("a, \"b\"", "-1", 0.1 + 0.2).toBuilder()
                .id("r1")
                .label("status", "warm")
                .detail("threads", "4")
                .build();
        assertThat(Csv.runs(Dataset.of(List.of(run)))).isEqualTo("""
                variant,scale,label.status,status,tps,run_id,source,baseline,derived,threads
                "a, ""b""\",-1,warm,ok,0.30000000000000004,r1,made-up.txt:1,,,4
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", " =1", "\r=1"})
    void aLabelIsNeverAFormula(String label) {
        Dataset dataset = Dataset.of(List.of(MadeUp.run("master", label, 1), MadeUp.run(label, label, 2)));
        for (String csv : List.of(Csv.runs(dataset), Csv.comparisons(MadeUp.analysed(dataset)))) {
            assertThat(csv).contains(label.strip()).doesNotContainPattern("(?m)(^|,)\"?\\s*[=+@-]");
        }
    }

    @Test
    void anExcludedRunSaysSo() {
        Choices choices = Choices.DEFAULT.toBuilder()
                .exclusions(Map.of("master/50/7518.0", ""))
                .build();
        assertThat(Csv.runs(Analysis.analyse(Dataset.of(MadeUp.publishedExample()), choices)))
                .contains("master,50,excluded,7518,", "master,50,ok,7490,");
    }

    @Test
    void aGroupWithNoPartnerKeepsItsRow() {
        Result result = MadeUp.analysed(Dataset.of(List.of(
                MadeUp.run("master", "1", 200), MadeUp.run("patched", "1", 205), MadeUp.run("patched", "2", 70))));
        assertThat(Csv.comparisons(result).lines().skip(1))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo("1,tps,master,patched,1,200,,1,205,,1.025,,,,,untested,false,,single-run"),
                        line -> assertThat(line).startsWith("2,tps,master,patched,,,,1,70,,,,,,,,false,,"));
    }
}

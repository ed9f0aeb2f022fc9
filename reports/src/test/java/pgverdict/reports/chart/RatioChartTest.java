package pgverdict.reports.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static pgverdict.reports.chart.Drawn.kind;

import java.awt.Color;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pgverdict.analysis.Analysis;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.RunBuilder;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.wording.Sentences;
import pgverdict.reports.MadeUp;
import pgverdict.reports.export.ChartExport;
import pgverdict.reports.export.ChartSize;
import pgverdict.styles.Rgb;
import pgverdict.styles.Theme;

class RatioChartTest {
    private final Result grid = MadeUp.grid().result();

    @Test
    void theDefaultIsTpsAndWalAcrossScaleWithALineForEachWorkload() {
        Drawn drawn = Drawn.of(grid, Drawn.kind(ChartKind.RATIO));
        assertThat(drawn.texts())
                .contains("TPS ratio", "WAL ratio", "Scale factor", "read-write", "skewed", "tpcb-like", "±1% margin");
        assertThat(drawn.hits()).extracting(Hit::metric).hasSize(18).containsOnly("tps", "wal_bytes");
        assertThat(drawn.prose()).contains("n = 5 runs a side", "95% confidence intervals");
        assertThat(drawn.box("50").getX()).isLessThan(drawn.box("300").getX());
        assertThat(drawn.box("300").getX()).isLessThan(drawn.box("1000").getX());
    }

    @Test
    void aTimeIsTakenAndNotHad() {
        List<Run> runs = Stream.of("master 1 100", "patched 1 80", "master 2 200", "patched 2 110")
                .map(line -> line.split(" ", -1))
                .map(cells -> MadeUp.run(cells[0], cells[1], 1).toBuilder()
                        .metrics(Map.of("time_ms", Measurement.exact(Double.parseDouble(cells[2]))))
                        .build())
                .toList();
        Result result = MadeUp.analysed(Dataset.of(runs));

        assertThat(Drawn.of(result, Drawn.kind(ChartKind.RATIO)).prose())
                .contains("patched takes 20.0% to 45.0% less time than master");
        assertThat(Sentences.headline(result)).startsWith("patched takes less time than master in both cells");
    }

    @Test
    void everyPointLiesAtItsRatioOnTheLabelledAxis() {
        Drawn drawn = Drawn.of(
                grid,
                Drawn.kind(ChartKind.RATIO).metrics(List.of("tps")).min(90.0).max(110.0));
        double at100 = drawn.box("100%").getCenterY();
        double at110 = drawn.box("110%").getCenterY();
        assertThat(drawn.hits()).hasSize(9);
        for (Comparison comparison : grid.comparisonsOf("tps")) {
            Hit hit = drawn.hits().stream()
                    .filter(one -> one.cell().equals(comparison.cell()))
                    .findFirst()
                    .orElseThrow();
            double read = 1 + 0.1 * (hit.shape().getBounds2D().getCenterY() - at100) / (at110 - at100);
            assertThat(read).isCloseTo(comparison.ratio(), within(1e-6));
            assertThat(hit.tooltip()).contains(Sentences.verdict(grid, comparison));
        }
    }

    @Test
    void aWorkloadKeepsItsColourAndItsNameWhereTheOthersHaveNoWal() throws IOException {
        List<Run> runs = Stream.of("select-only", "tpcb-like")
                .flatMap(workload -> Stream.of("master", "patched")
                        .flatMap(variant -> Stream.of("10", "100").map(scale -> {
                            RunBuilder run = Run.builder(workload + variant + scale, new Source("made-up.csv", 1))
                                    .label("workload", workload)
                                    .label("variant", variant)
                                    .label("scale", scale)
                                    .metric("tps", Measurement.exact(1000));
                            return (workload.equals("tpcb-like")
                                            ? run.metric("wal_bytes", Measurement.exact(1e9))
                                            : run)
                                    .build();
                        })))
                .toList();
        Drawn wal = Drawn.compact(MadeUp.analysed(Dataset.of(runs)), FigureSpec.of(ChartKind.RATIO, "wal_bytes"));
        String svg = ChartExport.inlineSvg(wal.chart(), ChartSize.AUTO, "wal");

        assertThat(wal.texts()).contains("tpcb-like").doesNotContain("select-only");
        assertThat(svg).contains(inSvg(Theme.LIGHT.series(1))).doesNotContain(inSvg(Theme.LIGHT.series(0)));
    }

    private static String inSvg(Rgb colour) {
        Color awt = colour.awt();
        return "rgb(" + awt.getRed() + "," + awt.getGreen() + "," + awt.getBlue() + ")";
    }

    @Test
    void versionsSortAsVersions() {
        Drawn drawn = Drawn.of(
                MadeUp.variants("a", "b")
                        .label("version", "10.1", "9.10", "9.6")
                        .result(),
                Drawn.kind(ChartKind.RATIO));
        assertThat(drawn.texts()).containsSubsequence("9.6", "9.10", "10.1");
    }

    @Test
    void manySeriesBecomeSmallMultiples() {
        Drawn drawn = Drawn.of(MadeUp.analysed(MadeUp.shapes().get("candidates")), Drawn.kind(ChartKind.RATIO));
        assertThat(drawn.box("read").getCenterY()).isEqualTo(drawn.box("write").getCenterY());
        assertThat(drawn.texts()).contains("v1", "v2", "v3", "Clients");
    }

    @Test
    void oneCellStatesItsFindingAndItsInterval() {
        Drawn drawn = Drawn.of(MadeUp.analysed(Dataset.of(MadeUp.publishedExample())), Drawn.kind(ChartKind.RATIO));
        assertThat(drawn.chart().title()).isEqualTo("patched has 2.9% lower TPS than master");
        assertThat(drawn.texts()).contains("97.07%", "96.48 to 97.68%", "worse");
        assertThat(drawn.chart().altText()).contains("2.9% lower", "97.07%", "worse");
    }

    @Test
    void singleRunsSayThatTheyAreUntested() {
        Drawn drawn = Drawn.of(MadeUp.grid().repeats(1).result(), Drawn.kind(ChartKind.RATIO));
        assertThat(drawn.prose())
                .contains("all untested", "Single runs, so nothing is tested.")
                .doesNotContain("confidence");
    }

    @Test
    void aSuspiciousPointLeadsTheTitleAndIsExplained() {
        Drawn drawn = Drawn.of(MadeUp.analysed(MadeUp.shapes().get("outlier")), Drawn.kind(ChartKind.RATIO));
        assertThat(drawn.chart().title()).startsWith("1 of 3 comparisons is suspicious");
        assertThat(drawn.prose()).contains("Suspicious (32 clients): an odd run", "1 run that aborted");
    }

    @Test
    void noiseIsNeverTitledAsAChange() {
        Drawn drawn = Drawn.of(MadeUp.analysed(MadeUp.shapes().get("unbounded")), Drawn.kind(ChartKind.RATIO));
        assertThat(drawn.chart().title()).isEqualTo("No change in TPS against master stands out from the noise");
        assertThat(drawn.prose()).contains("without bound");
    }

    @Test
    void exclusionsAreDisclosed() {
        Choices choices = Choices.DEFAULT.toBuilder()
                .exclusions(Map.of("made-up.csv:3", "backup ran"))
                .build();
        Result result = Analysis.analyse(MadeUp.grid().logs().dataset(), choices);
        for (ChartKind kind : Charts.kindsThatFit(result)) {
            assertThat(Drawn.of(result, kind(kind)).prose()).as(kind.id()).contains("1 run excluded (backup ran)");
        }
    }

    @Test
    void theCompactFormLeavesOutTitleAndFootnote() {
        Drawn drawn = Drawn.compact(grid, FigureSpec.of(ChartKind.RATIO, "tps"));
        assertThat(drawn.texts())
                .contains("TPS ratio by scale")
                .doesNotContain(drawn.chart().title());
        assertThat(drawn.prose()).doesNotContain("n = 5");
    }

    @Test
    void theStartThatLongNamesShareMovesToTheFootnote() {
        Drawn drawn =
                Drawn.of(MadeUp.variants(MadeUp.LONG_BASE, MadeUp.LONG_OTHER).result(), Drawn.kind(ChartKind.RATIO));
        assertThat(drawn.chart().title()).contains("…io_method=io_uring", "…io_method=worker");
        assertThat(drawn.prose()).contains("stands for postgres-19devel-3f9c2ab7-shared_buffers=16GB-huge_pages=on-");
    }
}

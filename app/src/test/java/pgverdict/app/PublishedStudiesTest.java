package pgverdict.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pgverdict.analysis.Analysis;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.result.Comparison;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Overall;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.Verdict;
import pgverdict.analysis.wording.Figures;
import pgverdict.analysis.wording.Sentences;
import pgverdict.importers.Importer;
import pgverdict.importers.format.Progress;
import pgverdict.study.Study;

/** The samples, from their files to their verdicts. */
class PublishedStudiesTest {
    private static final Path SAMPLES = Path.of(System.getProperty("pgverdict.home"), "sample-results");

    @Test
    void theMailingListPostGivesItsPublishedRatios() throws IOException {
        Result result = analyse("checksums-mailing-list", Map.of());
        double[] published = Files.readAllLines(SAMPLES.resolve("checksums-mailing-list/post.txt")).stream()
                .filter(line -> line.endsWith("%"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1, line.length() - 1)))
                .toArray();

        assertThat(result.runs()).hasSize(24);
        assertThat(result.metrics()).extracting(Metric::name).containsExactly("tps", "wal_bytes", "wal_bytes_per_txn");
        assertThat(result.comparisons().stream()
                        .limit(24)
                        .mapToDouble(one -> 100 * one.ratio())
                        .toArray())
                .hasSize(24)
                .containsExactly(published, within(0.01));
        assertThat(result.comparisons()).allMatch(one -> one.verdict() == Verdict.UNTESTED && one.evidence() == null);
        assertThat(result.comparisons())
                .flatExtracting(Comparison::findings)
                .extracting(Finding::id)
                .containsOnly("single-run");
    }

    @Test
    void theMailingListPostOverallAndPerTransaction() {
        Overall.Mean overall = analyse("checksums-mailing-list", Map.of())
                .overallOf("tps")
                .get(0)
                .all();
        Result largest =
                analyse("checksums-mailing-list", Map.of("workload", List.of("pgbench"), "scale", List.of("1000")));

        assertThat(new double[] {overall.ratio(), overall.low(), overall.high()})
                .containsExactly(new double[] {0.9930, 0.9883, 0.9976}, within(0.00005));
        assertThat(overall.p()).isCloseTo(0.007, within(0.0005));
        assertThat(largest.comparisons())
                .extracting(one -> Figures.ratio(one.ratio()))
                .containsExactly("97.67%", "101.58%", "104.00%");
    }

    @Test
    void onlyTheImpossibleSpeedUpIsSuspicious() {
        Result result = analyse("checksums-speed-up", Map.of());

        assertThat(result.comparisons())
                .filteredOn(Comparison::suspicious)
                .extracting(one -> one.cell().value("clients"))
                .containsExactly("32");
        assertThat(result.comparisonsOf("tps")).hasSize(3);
        assertThat(analyse("checksums-speed-up", Map.of("clients", List.of("32")))
                        .comparisons())
                .singleElement()
                .matches(Comparison::suspicious);
    }

    @Test
    void theSlowDownsOwnFactorIsQuestioned() {
        Result result = analyse("slow-postgres", Map.of());

        assertThat(result.comparisons())
                .hasSize(6)
                .filteredOn(one ->
                        one.findings().stream().anyMatch(finding -> finding.id().equals("stated-ratio")))
                .extracting(Comparison::candidate)
                .containsExactly("one I/O worker");
        assertThat(Sentences.headline(result)).contains("442,625×", "its own figures do not bear out");
    }

    @Test
    void largeEffectsThatBearEachOtherOutAreNotSuspicious() {
        assertThat(analyse("full-page-writes", Map.of()).comparisonsOf("nopm"))
                .hasSize(3)
                .noneMatch(Comparison::suspicious);
    }

    @Test
    void identicalClustersAreInconclusive() {
        Comparison comparison =
                analyse("identical-clusters", Map.of()).comparisons().get(0);

        assertThat(comparison.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(new double[] {
                    comparison.ratio(),
                    comparison.interval().low(),
                    comparison.interval().high()
                })
                .containsExactly(new double[] {1.031, 0.975, 1.094}, within(0.0005));
        // R 4.2.2: t.test(b, a, paired = TRUE) and t.test(b, a)
        assertThat(comparison.evidence().paired().p()).isCloseTo(0.280219204826622, within(1e-9));
        assertThat(comparison.evidence().welch().p()).isCloseTo(0.385807753105835, within(1e-9));
    }

    @Test
    void theirFirstBlockAloneIsSuspicious() {
        Comparison comparison = analyse("identical-clusters", Map.of("block", List.of("1")))
                .comparisons()
                .get(0);

        assertThat(comparison.ratio()).isCloseTo(2.094, within(0.001));
        assertThat(comparison.findings().get(0).id()).isEqualTo("unreplicated-jump");
    }

    private static Result analyse(String sample, Map<String, List<String>> filters) {
        Dataset dataset = Importer.open(
                        Study.of(List.of(SAMPLES.resolve(sample))).sources(), Progress.NONE)
                .dataset();
        assertThat(dataset.problems()).noneMatch(problem -> problem.kind() == Problem.Kind.ERROR);
        return Analysis.analyse(
                dataset, Choices.DEFAULT.toBuilder().filters(filters).build());
    }
}

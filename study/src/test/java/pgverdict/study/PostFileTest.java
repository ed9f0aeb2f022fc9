package pgverdict.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pgverdict.analysis.result.Finding;
import pgverdict.importers.study.ChartSettings;
import pgverdict.reports.chart.ChartKind;
import pgverdict.reports.chart.FigureSpec;
import pgverdict.reports.chart.LabelStyle;
import pgverdict.reports.chart.Language;
import pgverdict.reports.chart.Styling;
import pgverdict.reports.post.Item;
import pgverdict.reports.post.Post;
import pgverdict.styles.Theme;

class PostFileTest {
    @TempDir
    Path temp;

    private Path file() {
        return temp.resolve(StudyFile.NAME);
    }

    private static Post full() {
        FigureSpec spec = FigureSpec.of(ChartKind.LINES, "tps")
                .with()
                .x("variant")
                .color("clients")
                .panel("mode")
                .filters(Map.of("scale", List.of("50")))
                .by("variant")
                .baseline("master")
                .baselinePrevious(false)
                .title("")
                .subtitle("Größe")
                .caption("c")
                .source("s")
                .xTitle("x")
                .yTitle("y")
                .log(false)
                .min(0.0)
                .max(9.5)
                .seconds(new Finding.Span(0, 60))
                .highlight("master")
                .steps(Map.of("master", "jit=off"))
                .annotations(List.of(new FigureSpec.Annotation(Map.of("variant", "master"), "tps", "a.txt:1", "here")))
                .markers(List.of(new FigureSpec.Marker("8", null, "cores"), new FigureSpec.Marker(null, 0.0, "")))
                .changes(false)
                .margin(false)
                .finePrint(FigureSpec.FinePrint.SHORT)
                .theme(Theme.PRINT)
                .size("slide")
                .build();
        Styling styling = new Styling(
                Language.NL,
                Theme.DARK,
                Map.of(
                        "variant",
                        new LabelStyle(
                                "Build", Map.of("master", "old"), Map.of("master", "#aa00ff"), List.of("master"))));
        return new Post(
                "A post",
                styling,
                List.of(
                        Item.Summary.ANSWER,
                        new Item.Text("*a*\n\nb"),
                        new Item.Text(""),
                        new Item.Figure("one", spec),
                        new Item.Table("two", FigureSpec.of(ChartKind.RATIO).withFilters(Map.of()))));
    }

    @Test
    void everyPartOfAPostComesBack() throws IOException {
        for (Post post : List.of(
                full(),
                Post.DRAFT.withItems(List.of()),
                Post.DRAFT.withTitle("Only a title"),
                Post.DRAFT.withItems(List.of(new Item.Figure("chart", FigureSpec.of(ChartKind.BARS)))))) {
            StudyFile.save(Study.of(List.of(temp)).withPost(post), file());

            assertThat(file()).content().contains("\"format\": 2");
            assertThat(StudyFile.load(file()).post()).isEqualTo(post);
        }
    }

    @Test
    void aRenamedVariantIsFollowedEverywhere() throws IOException {
        StudyFile.save(Study.of(List.of(temp)).withPost(full().renamed("variant", "master", "main")), file());

        assertThat(file()).content().doesNotContain("master").contains("\"baseline\": \"main\"");
    }

    @Test
    @SuppressWarnings("deprecation")
    void aReleasedProgramThatSavesAStudyKeepsItsPost() throws IOException {
        StudyFile.save(Study.of(List.of(temp)).withPost(full()), file());
        pgverdict.importers.study.Study old = pgverdict.importers.study.StudyFile.load(file());

        pgverdict.importers.study.StudyFile.save(
                old.withChart(old.chart().with(ChartSettings.Key.RANGE, "7,500:")), file());

        assertThat(StudyFile.load(file()).post().items()).containsSequence(full().items());
        assertThat(StudyFile.load(file()).chart())
                .contains(FigureSpec.of(ChartKind.RATIO).withMin(7500.0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "items": [{"figure": "a", "colour": "x"}]             | the key "items[0].colour" is unknown
        "items": [{"text": ""}, {"figure": "a", "kind": "pie"}] | "items[1].kind" must be one of ratio,
        "items": [{"figure": "a", "min": 5, "max": 1}]        | "items[0]" has a value that cannot be used: the axis range must rise
        "items": [{"figure": "a", "markers": [{"text": "x"}]}] | "items[0].markers[0]" has a value that cannot be used: a marker needs
        "items": [{"figure": "a"}, {"table": "a"}]            | two figures or tables are called "a"
        "items": [{"table": "a", "x": "scale"}]               | the key "items[0].x" is unknown
        "items": [{"title": "a"}]                             | "items[0]" must have just one of the keys
        "items": ["words"]                                    | "items[0]" must be an object
        "language": "fr"                                      | "language" must be one of en, de, nl
        "labels": {"variant": {"colors": {"a": "teal"}}}      | "labels.variant" has a value that cannot be used: "teal" is no colour
        """)
    void aWrongItemIsNamed(String part, String cause) throws IOException {
        Files.writeString(file(), "{\"format\": 2, " + part + "}");

        assertThatThrownBy(() -> StudyFile.load(file())).hasMessageContaining(cause);
    }
}

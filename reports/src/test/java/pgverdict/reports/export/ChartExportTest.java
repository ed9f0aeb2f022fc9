package pgverdict.reports.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import pgverdict.analysis.result.Result;
import pgverdict.reports.MadeUp;
import pgverdict.reports.chart.Chart;
import pgverdict.reports.chart.ChartRequest;
import pgverdict.reports.chart.Charts;
import pgverdict.styles.Theme;
import pgverdict.styles.Tone;

class ChartExportTest {
    @TempDir
    Path folder;

    private static Chart chart(Theme theme) {
        return Charts.of(
                MadeUp.grid().result(), ChartRequest.builder().theme(theme).build());
    }

    @ParameterizedTest
    @EnumSource
    void theSameInputGivesTheSameBytes(ChartExport.Format format) throws IOException {
        assertThat(ChartExport.bytes(chart(Theme.LIGHT), format, ChartSize.BLOG))
                .isEqualTo(ChartExport.bytes(chart(Theme.LIGHT), format, ChartSize.BLOG));
    }

    @ParameterizedTest
    @EnumSource
    void aPngIsTwiceItsSizeAndInItsTheme(Theme theme) throws IOException {
        Path file = folder.resolve("chart.PNG");
        ChartExport.write(chart(theme), file, ChartSize.SLIDE);
        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1920, 1080);
        assertThat(image.getRGB(1919, 1079))
                .isEqualTo(theme.color(Tone.BACKGROUND).awt().getRGB());
        assertThat(image.getRGB(0, 0, 1920, 1080, null, 0, 1920))
                .contains(theme.series(1).awt().getRGB());
    }

    @Test
    void anSvgIsVectorsAndKeepsLabelsAsText() throws Exception {
        String hostile = "</text><script>alert(1)</script> & \"東京\"";
        Result result = MadeUp.variants("master", "patched")
                .label("workload", hostile, "bell\7")
                .label("scale", "1", "2")
                .result();
        Chart chart = Charts.of(result, ChartRequest.builder().build());
        byte[] svg = ChartExport.bytes(chart, ChartExport.Format.SVG, ChartSize.AUTO);
        Document document = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg));
        assertThat(document.getElementsByTagName("script").getLength()).isZero();
        assertThat(document.getElementsByTagName("image").getLength()).isZero();
        assertThat(document.getElementsByTagName("use").getLength()).isGreaterThan(100);
        assertThat(document.getDocumentElement().getTextContent()).contains(hostile, "bell\\x07", "TPS ratio");
        assertThat(document.getElementsByTagName("desc").item(0).getTextContent())
                .isEqualTo(chart.altText());
    }

    @Test
    void aPdfIsOneVectorPageThatShowsTheSeries() throws IOException {
        try (PDDocument pdf =
                Loader.loadPDF(ChartExport.bytes(chart(Theme.LIGHT), ChartExport.Format.PDF, ChartSize.SLIDE))) {
            assertThat(pdf.getNumberOfPages()).isOne();
            assertThat(pdf.getDocumentInformation().getSubject())
                    .isEqualTo(chart(Theme.LIGHT).altText());
            BufferedImage page = new PDFRenderer(pdf).renderImageWithDPI(0, 144);
            assertThat(page.getRGB(0, 0, 1440, 810, null, 0, 1440))
                    .contains(Theme.LIGHT.series(1).awt().getRGB());
        }
    }

    @Test
    void aFailureLeavesOldFilesAsTheyWereAndNoNewOne() throws IOException {
        Path kept = Files.writeString(folder.resolve("kept.png"), "old");
        Path blocked = Files.createDirectory(folder.resolve("blocked.png"));
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(kept, new byte[] {1});
        files.put(blocked, new byte[] {2});
        assertThatThrownBy(() -> OutputFiles.write(files)).hasMessage("Cannot write " + blocked + ": it is a folder.");
        assertThatThrownBy(() -> ChartExport.write(chart(Theme.LIGHT), folder.resolve("a.gif"), ChartSize.AUTO))
                .hasMessageContaining(".png, .svg or .pdf");
        assertThatThrownBy(() -> OutputFiles.write(Map.of(folder.resolve("no/a.svg"), new byte[0])))
                .hasMessageContaining("does not exist");
        assertThat(kept).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("kept.png", "blocked.png");
    }

    @Test
    void sizesAreNamedOrGiven() {
        assertThat(ChartSize.parse("Slide")).isEqualTo(ChartSize.SLIDE);
        assertThat(ChartSize.parse("1200x700")).isEqualTo(new ChartSize(1200, 700, 2));
        assertThat(ChartSize.parse("640")).isEqualTo(new ChartSize(640, 0, 2));
        for (String bad : List.of("big", "0x0", "800x0", "99999x500", "-5x5", "")) {
            assertThatThrownBy(() -> ChartSize.parse(bad))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("1200x700");
        }
    }

    @Test
    void tooSmallASizeGetsAWarning() {
        assertThat(ChartExport.warning(chart(Theme.LIGHT), ChartSize.SLIDE)).isEmpty();
        assertThat(ChartExport.warning(chart(Theme.LIGHT), ChartSize.parse("300x120")))
                .get()
                .asString()
                .contains("shrank");
    }
}

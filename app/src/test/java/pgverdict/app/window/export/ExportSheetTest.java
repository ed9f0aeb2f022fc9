package pgverdict.app.window.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import pgverdict.app.cli.Cli;
import pgverdict.app.cli.Console;
import pgverdict.app.window.testing.MadeUpResults;
import pgverdict.app.window.testing.WindowRig;

/** Publish. */
class ExportSheetTest extends WindowRig {
    @Test
    void previewsAndWritesTheChartAsPngAndSvg() throws IOException {
        start(MadeUpResults.sample("checksums-mailing-list"));
        click("#export");
        eventually(() -> assertThat(find("#export-preview").getAccessibleText()).contains("TPS", "WAL"));

        enter("#export-title", "My title");
        eventually(() -> assertThat(find("#export-preview").getAccessibleText()).startsWith("My title."));
        enter("#export-size", "slide");
        files.answer(temp.resolve("chart"));
        click("#export-save");
        eventually(() -> assertThat(text("#export-outcome")).contains("Saved", "chart.png"));
        pick("#export-format", "SVG");
        files.answer(temp.resolve("chart.svg"));
        click("#export-save");
        eventually(() -> assertThat(text("#export-outcome")).contains("Saved", "chart.svg"));
        click("#export-copy");

        eventually(() -> assertThat(Clipboard.getSystemClipboard().getImage().getHeight())
                .isEqualTo(1080));
        assertThat(ImageIO.read(temp.resolve("chart.png").toFile()).getWidth()).isEqualTo(1920);
        assertThat(temp.resolve("chart.svg")).content().contains("<svg", "My title");
    }

    @Test
    void theCommandLineWritesTheSameChart() throws IOException {
        start(MadeUpResults.table(temp.resolve("study")));
        pick("#baseline", "v1");
        click("#export");
        enter("#export-range", "70:105");
        pick("#export-theme", "dark");
        files.answer(temp.resolve("window.png"));
        click("#export-save");
        eventually(() -> assertThat(text("#export-outcome")).contains("Saved"));

        String line = ask(() -> this.<TextField>find("#command-line").getText());
        String[] arguments = line.replace("pgverdict chart", "chart")
                .replace("ratio.png", temp.resolve("terminal.png").toString())
                .split(" ");
        Console console = new Console(InputStream.nullInputStream(), System.out, System.err, Map.of());

        assertThat(Cli.execute(console, study -> {}, arguments)).isZero();
        assertThat(temp.resolve("terminal.png")).hasSameBinaryContentAs(temp.resolve("window.png"));
    }

    @Test
    void saysWhyAChartCannotBeDrawnOrWritten() throws IOException {
        start(MadeUpResults.table(temp.resolve("study")));
        click("#export");

        files.answer(temp.resolve("no/such/folder/chart.png"));
        click("#export-save");
        eventually(() -> assertThat(text("#export-outcome")).contains("does not exist"));
        enter("#export-range", "9:1");

        eventually(() -> assertThat(text("#export-range-error")).contains("must rise"));
    }

    @Test
    void writesAReportAndCopiesItsTableAsMailText() throws IOException {
        start(MadeUpResults.table(temp.resolve("study")));
        click("#filter-workload", "write");
        click("#export");
        click("#export-report");

        files.answer(temp.resolve("report.html"));
        click("#export-save");
        eventually(() -> assertThat(text("#export-outcome")).contains("Saved"));
        click("#report-mail");
        click("#export-copy");

        eventually(() -> {
            assertThat(Clipboard.getSystemClipboard().getString())
                    .contains("110.00%", "1,100")
                    .doesNotContain("11,000")
                    .isEqualTo(this.<TextArea>find("#report-preview").getText());
            assertThat(this.<TextField>find("#command-line").getText())
                    .startsWith("pgverdict report ")
                    .endsWith("--where workload=write -o reply.txt");
        });
        assertThat(temp.resolve("report.html")).content().contains("<svg", "110.00%");
    }

    @Test
    void everyTitledChartIsKeptHoweverTheDialogEnds() throws IOException {
        start(MadeUpResults.table(temp.resolve("study")));
        click("#export");
        enter("#export-title", "First");
        files.answer(temp.resolve("first.png"));
        click("#export-save");
        eventually(() -> assertThat(text("#export-outcome")).contains("Saved"));
        enter("#export-title", "Second");
        robot.push(KeyCode.ESCAPE);

        click("#tab-figures");
        eventually(
                () -> assertThat(text("#post-items")).containsOnlyOnce("First").containsOnlyOnce("Second"));
    }

    @Test
    void theShortcutExportsWhatTheTabShows() throws IOException {
        start(MadeUpResults.patch(temp.resolve("study")));
        click("#tab-evidence");
        eventually(() -> find("#timeline"));
        shortcut(KeyCode.E);
        eventually(() -> assertThat(this.<TextField>find("#command-line").getText())
                .contains("--kind timeline", "--where scale=10"));

        click("#export-done");
        click("#tab-runs");
        shortcut(KeyCode.E);
        eventually(() ->
                assertThat(this.<TextField>find("#command-line").getText()).startsWith("pgverdict import"));
    }
}

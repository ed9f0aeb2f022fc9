package pgverdict.app.window.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.geometry.Point2D;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.RangeSlider;
import org.junit.jupiter.api.Test;
import pgverdict.app.window.testing.MadeUpResults;
import pgverdict.app.window.testing.WindowRig;

/** Why is this cell flagged? */
class EvidenceViewTest extends WindowRig {
    @Test
    void leadsFromAFindingToTheRunAndItsLinesAndLetsItBeExcluded() throws IOException {
        start(MadeUpResults.disturbed(temp.resolve("study")));
        click("#tab-findings");
        eventually(() -> assertThat(text("#findings")).startsWith("suspicious: an odd run"));
        click("#findings #finding-place");

        eventually(() -> {
            assertThat(text("#evidence-badge")).startsWith("suspicious");
            assertThat(find("#evidence-dots").getAccessibleText())
                    .matches("master: .*5 runs; patched: .*5 runs, suspicious: 4,1\\d\\d");
            assertThat(text("#evidence-method")).contains("Welch's t-test on 5 runs against 5: t = ");
            assertThat(text("#evidence-lines-place")).contains(MadeUpResults.SLOW_RUN);
            assertThat(text("#evidence-lines")).containsAnyOf("pgbench (18.1)", "transaction type", "tps = ");
            assertThat(rows("#differences")).containsExactly("threads | 2 | 4");
        });

        click("#exclude");
        enter("#prompt-field", "backup ran");
        eventually(() -> {
            assertThat(text("#evidence-badge")).isEqualTo("better");
            assertThat(rows("#cell-runs")).anyMatch(row -> row.contains("excluded: backup ran"));
            assertThat(rows("#statements")).hasSize(3).last().asString().contains("END;", "better");
        });

        shortcut(KeyCode.SHIFT, KeyCode.M);
        eventually(() -> assertThat(Clipboard.getSystemClipboard().getString()).contains("backup ran"));
        shortcut(KeyCode.Z);
        eventually(() -> assertThat(text("#evidence-badge")).startsWith("suspicious"));
        click("#redo");
        eventually(() -> assertThat(text("#evidence-badge")).isEqualTo("better"));
    }

    @Test
    void zoomsTheTimeSeriesAndTrimsAWarmUp() throws IOException {
        start(MadeUpResults.patch(temp.resolve("study")));
        click("#show-evidence");
        eventually(() -> {
            assertThat(find("#timeline").getAccessibleText()).contains("TPS");
            assertThat(find("#evidence-dots").getAccessibleText()).contains("master: 7,9");
        });

        Point2D centre = centreOf(() -> find("#timeline"));
        robot.drag(centre.add(-60, 0)).dropTo(centre.add(60, 0));
        eventually(() -> {
            RangeSlider shown = find("#zoom-range");
            assertThat(shown.getHighValue() - shown.getLowValue()).isBetween(0.1, 0.5);
        });

        click("#trim");
        enter("#prompt-field", "2min");
        eventually(() -> assertThat(text("#prompt-error")).contains("would leave nothing", "60 s"));
        enter("#prompt-field", "10s");

        eventually(() -> {
            assertThat(find("#evidence-dots").getAccessibleText()).containsPattern("master: (7,99|8,00)\\d");
            assertThat(text("#status")).contains("The first 10 s of each are trimmed.");
        });
    }
}

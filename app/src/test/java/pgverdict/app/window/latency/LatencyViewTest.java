package pgverdict.app.window.latency;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;
import pgverdict.app.window.testing.MadeUpResults;
import pgverdict.app.window.testing.WindowRig;

/** Tail latency. */
class LatencyViewTest extends WindowRig {
    @Test
    void showsCurvesAndRatiosForRunsWithLogs() throws IOException {
        start(MadeUpResults.logs(temp.resolve("study")));

        click("#tab-latency");

        eventually(() -> {
            assertThat(rows("#percentiles")).anyMatch(row -> row.matches("p50 .* 100.00% .*"));
            assertThat(rows("#percentiles")).anyMatch(row -> row.matches("p99 .* (199|200)\\.\\d\\d% .* worse"));
            assertThat(text("#latency-sentence")).contains("p99 latency", "worse");
            assertThat(this.<ImageView>find("#latency-curves .image-view").getImage())
                    .isNotNull();
        });
    }

    @Test
    void saysWhatWouldFillIt() {
        start(MadeUpResults.sample("full-page-writes"));

        click("#tab-latency");

        eventually(() -> assertThat(text("#pages")).contains("no measured latencies", "--log"));
    }
}

package pgverdict.app.window.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import pgverdict.app.window.testing.WindowRig;

class SourcesViewTest extends WindowRig {
    @Test
    void aProblemLeadsToItsLineAndARunToItsOwn() throws IOException {
        String rows = "variant,tps\nmaster,1000\nmaster,1010\npatched,1100\npatched,oops\npatched,1110\n";
        start(Files.writeString(temp.resolve("results.csv"), rows));

        click("#tab-sources");

        eventually(() -> {
            assertThat(text("#problems")).contains("results.csv:5", "oops");
            assertThat(text("#problem-lines .list-cell", "meant")).contains("patched,oops");
        });

        click("#source-runs");
        enter("#run-search", "patched");
        click("#runs", "1,110");
        eventually(() -> {
            assertThat(text("#run-count")).isEqualTo("2 runs, 2 compared");
            assertThat(text("#run-lines .list-cell", "meant")).contains("patched,1110");
        });
    }
}

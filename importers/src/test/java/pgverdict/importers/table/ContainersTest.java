package pgverdict.importers.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pgverdict.importers.input.InputFiles;

/** The same two made-up runs, in everything that holds a table. */
class ContainersTest {
    private static final String[] RUNS = {"clients=8 variant=master: tps=7010.5", "clients=8 variant=patched: tps=7300"
    };

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Report,,\nExported:,2025-03-01,\n,,\nBRANCH,Connections,TPS\nmaster,8.0,7010.5\n,,\npatched,8,7300\n,,\n",
                "sep=;\n\"branch\";\"clients\";\"tps\";\r\n\"master\";\"8\";\"7.010,5\";\r\n\"patched\";\"8\";\"7.300\";\r\n",
                "# clients branch tps\n8 master 7010.5\n8 patched 7300\n",
                "branch,clients,tps\nmaster,8,7010.5\nbranch,clients,tps\npatched,8,7300\n",
                "clients branch   tps\n------- ------- ------\n      8 master  7010.5\n      8 patched   7300\n(2 rows)\n",
                " clients | branch  |  tps\n---------+---------+--------\n       8 | master  | 7010.5\n       8 | patched |   7300\n(2 rows)\n",
                "┌───────┬──────────┬───────────┐\n│clients│master tps│patched tps│\n╞═══════╪══════════╪═══════════╡\n│      8│    7010.5│       7300│\n└───────┴──────────┴───────────┘\n(1 row)\n",
                "-[ RECORD 1 ]--\nbranch  | master\nclients | 8\ntps     | 7010.5\n-[ RECORD 2 ]--\nbranch  | patched\nclients | 8\ntps     | 7300\n",
                "branch|clients|tps\nmaster|8|7010.5\npatched|8|7300\n(2 rows)\n",
                "||clients||master tps||patched tps||\n|8|7010.5|7300|\n",
                "> > clients\tmaster TPS\t\tpatched TPS\n> > 8\t\t7010.5\t\t\t7300\n",
                "clients   master TPS   patched TPS\n      8      7 010.5         7 300\n",
                ",master,patched\nclients,TPS,TPS\n8,7010.5,7300\n",
                "[{\"branch\": \"master\", \"clients\": 8, \"tps\": 7010.5},\n {\"branch\": \"patched\", \"clients\": 8, \"tps\": 7300}]",
                "{\"branch\": \"master\", \"clients\": 8, \"tps\": 7010.5}\n{\"branch\": \"patched\", \"clients\": 8, \"tps\": 7300}\n",
                "{\"results\": {\"master\": [{\"clients\": 8, \"tps\": 7010.5}], \"patched\": [{\"clients\": 8, \"tps\": 7300}]}}",
                "<table><tr><th rowspan=2>Clients<th colspan=2>TPS<tr><th>master<th>patched<tr><td>8<td>7&nbsp;010.5<td><b>7300</b><sup>1</sup></table>",
                "<html><p>Our TPS:</p><pre>clients  master  patched\n8        7010.5  7300</pre></html>"
            })
    void givesTheSameRuns(String text) {
        Imported imported = Imported.text(text);

        assertThat(imported.runs()).containsExactly(RUNS);
        assertThat(imported.problems()).isEmpty();
    }

    @Test
    void readsAWorkbookAndKeepsItsPercentagesAsRatios() throws IOException {
        Imported imported = Imported.files(TableOptions.NONE, InputFiles.ofBytes("results.xlsx", workbook()));

        assertThat(imported.runs()).containsExactly(RUNS);
        assertThat(imported.ratios()).containsExactly("tps patched/master 4.13%");
        assertThat(imported.dataset().runs().get(0).source()).hasToString("results.xlsx:4");
    }

    @Test
    void namesWhatIsDamaged() throws IOException {
        Imported cut =
                Imported.files(TableOptions.NONE, InputFiles.ofBytes("results.xlsx", Arrays.copyOf(workbook(), 300)));

        assertThat(cut.problems()).singleElement().asString().contains("error", "workbook is damaged");
        assertThat(Imported.text("[{\"tps\": 1},\n {\"tps\" 2}]").problems())
                .singleElement()
                .asString()
                .contains("error", "line 2");
    }

    @Test
    void saysWhenPsqlCountedOtherRows() {
        assertThat(Imported.text("clients | tps\n--------+-----\n      8 | 7010\n(3 rows)\n")
                        .problems())
                .containsExactly("note 4: psql counted 3 rows, but the table has 1.");
    }

    private static byte[] workbook() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "test", "1.0")) {
            Worksheet sheet = workbook.newWorksheet("Sheet1");
            sheet.value(0, 1, "TPS of the patch");
            String[] headings = {"clients", "master", "patched", "change"};
            double[] values = {8, 7010.5, 7300, 0.0413};
            for (int column = 0; column < headings.length; column++) {
                sheet.value(2, column + 1, headings[column]);
                sheet.value(3, column + 1, values[column]);
            }
            sheet.style(3, 4).format("0.00%").set();
        }
        return bytes.toByteArray();
    }
}

package pgverdict.importers.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pgverdict.analysis.model.Measurement;

class CellsTest {
    private static String table(String heading, String cell) {
        return "| variant | " + heading + " |\n|---|---|\n| a | " + cell + " |\n";
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            TPS;            7,444;          tps;               7444;     1
            TPS;            7 444;          tps;               7444;     1
            TPS;            7\u00a0444,50;  tps;               7444.5;   0.01
            TPS;            7.444,5;        tps;               7444.5;   0.1
            TPS;            0,016;          tps;               0.016;    0.001
            TPS;            1.2k;           tps;               1200;     100
            TPS;            7.444E+03;      tps;               7444;     1
            TPS;            **~７４４４**;   tps;               7444;     1
            kTPS;           7.5;            tps;               7500;     100
            result;         7444 tps;       tps;               7444;     1
            NOPM;           78.120;         nopm;              78120;    1
            latency;        3.9 ms;         latency_avg_ms;    3.9;      0.1
            p95 (s);        0.25;           latency_p95_ms;    250;      10
            p99 (ms);       850µs;          latency_p99_ms;    0.85;     0.001
            WAL;            58 kB;          wal_bytes;         59392;    1024
            WAL (MB);       1.5;            wal_bytes;         1572864;  104857.6
            WAL;            24.5;           wal;               24.5;     0.1
            WAL per txn;    4 kB;           wal_bytes_per_txn; 4096;     1024
            WAL rate;       1 MB/s;         wal_bytes_per_s;   1048576;  1048576
            """)
    void readsAValueAndItsPrintedStep(String heading, String cell, String metric, double value, double step) {
        Measurement read = Imported.text(table(heading, cell))
                .dataset()
                .runs()
                .get(0)
                .metrics()
                .get(metric);

        assertThat(read.value()).isCloseTo(value, within(1e-9));
        assertThat(read.step()).isCloseTo(step, within(1e-9));
    }

    @Test
    void anotherColumnSettlesTheStyle() {
        Imported imported = Imported.text("clients;tps;latency (ms)\n8;6.120;1,31\n");

        assertThat(imported.runs()).containsExactly("clients=8: latency_avg_ms=1.31 tps=6120");
        assertThat(imported.problems()).isEmpty();
    }

    @Test
    void anAmbiguousStyleIsSaidAndCanBeChosen() {
        String text = table("TPS", "6.120");

        assertThat(Imported.text(text).runs()).containsExactly("variant=a: tps=6.12");
        assertThat(Imported.text(text).problems()).singleElement().asString().contains("6.120", "--decimal comma");
        Imported chosen = Imported.text(text, new TableOptions(List.of(), DecimalMark.COMMA, Map.of()));
        assertThat(chosen.runs()).containsExactly("variant=a: tps=6120");
        assertThat(chosen.problems()).isEmpty();
    }

    @Test
    void aDashIsAMissingValue() {
        Imported imported = Imported.text(
                "| clients | old tps | new tps |\n|---|---|---|\n| 8 | — | 7300 |\n| 16 | 9010 | n/a |\n");

        assertThat(imported.runs())
                .containsExactly("clients=8 variant=new: tps=7300", "clients=16 variant=old: tps=9010");
        assertThat(imported.problems()).isEmpty();
    }
}

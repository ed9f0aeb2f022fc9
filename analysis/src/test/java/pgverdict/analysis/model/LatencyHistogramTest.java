package pgverdict.analysis.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class LatencyHistogramTest {
    @Test
    void percentilesAreByNearestRank() {
        LatencyHistogram histogram = new LatencyHistogram(new double[] {1, 2, 50}, new long[] {500, 499, 1});

        assertThat(DoubleStream.of(0, 50, 50.1, 99.9, 100)
                        .map(histogram::percentileMs)
                        .toArray())
                .containsExactly(1, 1, 2, 2, 50);
    }
}

package pgverdict.analysis.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BestSplitTest {
    @ParameterizedTest
    @ValueSource(ints = {5, 6, 8, 11, 20, 35, 100})
    void oneBellCurveLooksLikeTwoInHalfAPercentOfSamples(int n) {
        Random random = new Random(n);
        int samples = 20_000;

        long rare = IntStream.range(0, samples)
                .mapToObj(i -> BestSplit.of(DoubleStream.generate(random::nextGaussian)
                        .limit(n)
                        .sorted()
                        .toArray()))
                .filter(split -> split.isRare(split.within()))
                .count();

        assertThat((double) rare / samples).isCloseTo(0.005, within(0.0015));
    }
}

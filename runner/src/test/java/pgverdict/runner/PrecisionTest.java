package pgverdict.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pgverdict.analysis.stats.Paired;

class PrecisionTest {
    private static final int TRIALS = Integer.getInteger("pgverdict.trials", 2000);
    private static final int MAX_BLOCKS = 40;
    private static final double WANTED_PERCENT = 2;

    /** Two equal sides with normal noise, under a drift that both runs of a block share. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 2, 3, 4, 6})
    void stoppingOnPrecisionKeepsFalseVerdictsUnderSevenPercent(double noisePercent) {
        Random random = new Random(6);
        int falseVerdicts = 0;
        long blocksRun = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            double[] base = new double[MAX_BLOCKS];
            double[] other = new double[MAX_BLOCKS];
            for (int block = 0; block < MAX_BLOCKS; block++) {
                double level = 1000 * (1 + 0.05 * random.nextGaussian());
                base[block] = level * (1 + noisePercent / 100 * random.nextGaussian());
                other[block] = level * (1 + noisePercent / 100 * random.nextGaussian());
            }
            int blocks = 2;
            while (blocks < MAX_BLOCKS
                    && !Precision.isReached(
                            blocks,
                            Precision.halfWidth(test(base, other, blocks).interval(0.05)),
                            WANTED_PERCENT)) {
                blocks++;
            }
            falseVerdicts += test(base, other, blocks).test().p() < 0.05 ? 1 : 0;
            blocksRun += blocks;
        }
        System.out.printf(
                Locale.ROOT,
                "noise %.0f%%: %.1f blocks, %.2f%% false%n",
                noisePercent,
                (double) blocksRun / TRIALS,
                100.0 * falseVerdicts / TRIALS);

        // Two standard errors allow for the small default number of trials.
        assertThat((double) falseVerdicts / TRIALS).isLessThan(0.07 + 2 * Math.sqrt(0.07 * 0.93 / TRIALS));
        assertThat(blocksRun).isGreaterThanOrEqualTo(8L * TRIALS);
    }

    private static Paired test(double[] base, double[] other, int blocks) {
        return new Paired(Arrays.copyOf(base, blocks), 0, Arrays.copyOf(other, blocks), 0);
    }

    @Test
    @Timeout(600)
    void stopsAtTheFirstBlockThatIsPreciseEnough(@TempDir Path home) throws IOException {
        // A stand-in for a load tool, with made-up figures that barely vary, so that the block it ends on is certain.
        Files.writeString(home.resolve("steady.sh"), """
                echo x >> calls
                echo "number of transactions actually processed: 1000"
                echo "tps = 1000.$(wc -l < calls | tr -d ' ')00001 (without initial connection time)"
                """);
        Rig rig = new Rig();

        Outcome outcome = rig.run(Rig.request(home, """
                precision = "2%"
                max_blocks = 12
                reset = "keep"
                settings = { fsync = false, shared_buffers = "1MB" }
                [[variant]]
                name = "a"
                [[variant]]
                name = "b"
                [[tool]]
                name = "steady"
                run = ["sh", "steady.sh"]
                """));

        assertThat(rig.blocks).hasSize(8);
        assertThat(outcome.messages())
                .satisfiesExactly(
                        message -> assertThat(message).startsWith("The precision of 2% was reached in 8 blocks"),
                        message -> assertThat(message).startsWith("Noise floor: 8 blocks"));
    }
}

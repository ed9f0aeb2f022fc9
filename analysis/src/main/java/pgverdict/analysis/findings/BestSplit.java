package pgverdict.analysis.findings;

import pgverdict.analysis.stats.Moments;

/**
 * The cut through sorted values that best parts them in two, with at least two on each side.
 *
 * @param lowCount how many values lie below the cut
 * @param gap between the two parts' means
 * @param within the pooled variance inside the parts
 */
record BestSplit(int n, int lowCount, double gap, double within) {
    /**
     * For each n, the t ÷ √(n − 2) that the best split of n normal values exceeds in 0.5% of samples. From 50,000 to
     * 2 million simulated samples each; {@code BestSplitTest} holds the table to its rate.
     */
    private static final double[][] CRITICAL = {
        {5, 9.368},
        {6, 6.518},
        {7, 5.109},
        {8, 4.317},
        {9, 3.808},
        {10, 3.460},
        {12, 3.015},
        {14, 2.753},
        {17, 2.487},
        {20, 2.324},
        {25, 2.155},
        {30, 2.038},
        {45, 1.854},
        {70, 1.720},
        {120, 1.603},
        {300, 1.489},
    };

    static BestSplit of(double[] sorted) {
        int n = sorted.length;
        Moments all = Moments.of(sorted);
        int bestCount = 0;
        double bestBetween = -1;
        double bestGap = 0;
        double lowSum = sorted[0] - all.mean();
        for (int count = 2; count <= n - 2; count++) {
            lowSum += sorted[count - 1] - all.mean();
            double gap = -lowSum / (n - count) - lowSum / count;
            double between = gap * gap * count * (n - count) / n;
            if (between > bestBetween) {
                bestCount = count;
                bestBetween = between;
                bestGap = gap;
            }
        }
        return new BestSplit(n, bestCount, bestGap, Math.max(0, all.squares() - bestBetween) / (n - 2));
    }

    /** Whether one bell curve would give so clean a split in under 0.5% of samples, at this variance inside the parts. */
    boolean isRare(double variance) {
        double t = gap / Math.sqrt(variance * (1.0 / lowCount + 1.0 / (n - lowCount)));
        return t / Math.sqrt(n - 2.0) > critical();
    }

    private double critical() {
        int row = 1;
        while (row < CRITICAL.length - 1 && CRITICAL[row][0] < n) {
            row++;
        }
        double[] before = CRITICAL[row - 1];
        double[] after = CRITICAL[row];
        // Close to a straight line in 1 ÷ √n, also past the last row.
        double share =
                (1 / Math.sqrt(n) - 1 / Math.sqrt(before[0])) / (1 / Math.sqrt(after[0]) - 1 / Math.sqrt(before[0]));
        return before[1] + share * (after[1] - before[1]);
    }
}

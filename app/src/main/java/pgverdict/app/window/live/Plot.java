package pgverdict.app.window.live;

import java.util.List;
import java.util.stream.DoubleStream;

/** What a small line chart shows. */
record Plot(Scale x, Scale y, List<Line> lines) {
    record Point(double x, double y) {}

    enum Style {
        SOLID,
        FAINT,
        /** Points that are not joined. */
        DOTS,
        REFERENCE
    }

    /** Takes its colour from the side, which is 0 for the baseline. */
    record Line(int side, Style style, List<Point> points) {}

    /** An axis, with a tick at each step. */
    record Scale(double from, double to, double step) {
        private static final int MOST_STEPS = 6;

        /** The round ends that take in both values, which must differ. */
        static Scale around(double low, double high) {
            double least = (high - low) / MOST_STEPS;
            double power = Math.pow(10, Math.floor(Math.log10(least)));
            double step = DoubleStream.of(1, 2, 5)
                    .map(factor -> factor * power)
                    .filter(round -> round >= least)
                    .findFirst()
                    .orElse(10 * power);
            return new Scale(Math.floor(low / step) * step, Math.ceil(high / step) * step, step);
        }
    }
}

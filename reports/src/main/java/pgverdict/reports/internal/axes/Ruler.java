package pgverdict.reports.internal.axes;

import java.util.List;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.wording.Figures;

/** Chooses round values along an axis, and prints them. */
public interface Ruler {
    record Tick(double value, String label) {}

    /** In rising order, and no more than {@code most}. */
    List<Tick> ticks(NumberScale scale, int most);

    static Ruler ratios() {
        return (scale, most) -> RoundNumbers.ticks(scale, most, 0.01, "%");
    }

    static Ruler factors() {
        return plain("×");
    }

    static Ruler plain(String suffix) {
        return (scale, most) -> RoundNumbers.ticks(scale, most, 1, suffix);
    }

    static Ruler counts() {
        return (scale, most) -> RoundNumbers.ticks(scale, most, 1, "").stream()
                .filter(tick -> tick.value() == Math.rint(tick.value()))
                .map(tick -> new Tick(tick.value(), Figures.number(tick.value())))
                .toList();
    }

    static Ruler seconds() {
        return RoundNumbers::times;
    }

    static Ruler of(Metric metric) {
        return (scale, most) -> RoundNumbers.values(scale, most, metric);
    }
}

package pgverdict.runner.plan;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pgverdict.analysis.wording.Figures;
import pgverdict.runner.experiment.Experiment;
import pgverdict.runner.experiment.GridPoint;
import pgverdict.runner.experiment.Spans;
import pgverdict.runner.server.Side;

/**
 * What is left of an experiment, roughly, on ordinary hardware.
 *
 * @param least loading, copying and running the blocks that are certain
 * @param most the same up to max_blocks
 * @param diskBytes at its fullest, for the throwaway clusters
 */
public record Estimate(Duration least, Duration most, long diskBytes) {
    private static final double MB = 1 << 20;
    private static final double EMPTY_CLUSTER_MB = 56;
    private static final double MB_PER_SCALE = 15;
    private static final double DEFAULT_WAL_MB = 1024;
    private static final double MOST_WAL_MB_PER_S = 100;
    private static final double COPY_MB_PER_S = 250;
    private static final double LOAD_S_PER_SCALE = 0.15;
    private static final double CHECK_S = 1.2;
    private static final double START_AND_STOP_S = 0.6;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9}) ?(MB|GB|TB)?");

    static Estimate of(Experiment experiment, List<Side> sides, List<Slot> slots) {
        List<GridPoint> data = dataOf(slots);
        double setUp = slots.isEmpty() ? 0 : sides.size() * CHECK_S;
        double kept = 0;
        double passing = 0;
        for (Side side : sides) {
            for (GridPoint point : data) {
                setUp += loadSeconds(experiment, side, point);
                if (side instanceof Side.Throwaway) {
                    double size = megabytes(point);
                    double wal = Math.min(
                            walLimit(side),
                            size
                                    + MOST_WAL_MB_PER_S
                                            * experiment
                                                    .warmup()
                                                    .plus(experiment.duration())
                                                    .toSeconds());
                    boolean copies = experiment.reset() == Experiment.Reset.COPY;
                    kept += size + (copies ? 0 : wal);
                    passing = Math.max(passing, copies ? size + wal : 0);
                }
            }
            kept += side instanceof Side.Throwaway ? EMPTY_CLUSTER_MB : 0;
        }
        double least = setUp;
        double most = setUp;
        for (Slot slot : slots) {
            double seconds = runSeconds(experiment, sides.get(slot.side()), slot.point());
            least += slot.block() <= experiment.leastBlocks() ? seconds : 0;
            most += seconds;
        }
        return new Estimate(
                Duration.ofSeconds(Math.round(least)),
                Duration.ofSeconds(Math.round(most)),
                Math.round((kept + passing) * MB));
    }

    /** One point for each data set that the slots need. */
    public static List<GridPoint> dataOf(List<Slot> slots) {
        Set<String> seen = new HashSet<>();
        return slots.stream()
                .map(Slot::point)
                .distinct()
                .filter(point -> seen.add(point.data()))
                .toList();
    }

    /** Before the first run. */
    public static double loadSeconds(Experiment experiment, Side side, GridPoint point) {
        return reloads(experiment, side) ? 0 : START_AND_STOP_S + LOAD_S_PER_SCALE * point.scale();
    }

    /** From the reset to the last counter. */
    public static double runSeconds(Experiment experiment, Side side, GridPoint point) {
        double reset = reloads(experiment, side)
                ? LOAD_S_PER_SCALE * point.scale()
                : experiment.reset() == Experiment.Reset.COPY ? megabytes(point) / COPY_MB_PER_S : 0;
        return reset
                + START_AND_STOP_S
                + experiment.warmup().plus(experiment.duration()).toSeconds();
    }

    private static boolean reloads(Experiment experiment, Side side) {
        return side instanceof Side.Existing && experiment.reset() == Experiment.Reset.COPY;
    }

    private static double megabytes(GridPoint point) {
        return EMPTY_CLUSTER_MB + MB_PER_SCALE * point.scale();
    }

    private static double walLimit(Side side) {
        Matcher size = SIZE.matcher(side.settings().getOrDefault("max_wal_size", ""));
        if (!size.matches()) {
            return DEFAULT_WAL_MB;
        }
        int unit = List.of("MB", "GB", "TB").indexOf(Objects.requireNonNullElse(size.group(2), "MB"));
        return Double.parseDouble(size.group(1)) * Math.pow(1024, unit);
    }

    /** "about 12 min", or "12 min to 45 min" when precision decides. */
    public String time() {
        return least.equals(most)
                ? "about " + Spans.roughly(least)
                : Spans.roughly(least) + " to " + Spans.roughly(most);
    }

    /** "1.8 GB". */
    public String disk() {
        return size(diskBytes);
    }

    static String size(long bytes) {
        return bytes < 1000 * MB ? Math.round(bytes / MB) + " MB" : Figures.fixed(bytes / MB / 1024, 1) + " GB";
    }
}

package pgverdict.app.window.charts;

/** The part of a run, in seconds, that a time chart shows. */
public record TimeRange(double from, double to, double length) {
    private static final double NARROWEST = 2;

    public static TimeRange whole(double length) {
        return new TimeRange(0, length, length);
    }

    public boolean isWhole() {
        return from <= 0 && to >= length;
    }

    /** To a tenth of a second, so that a command line can spell it. */
    public TimeRange rounded() {
        return new TimeRange(Math.rint(from * 10) / 10, Math.rint(to * 10) / 10, length);
    }

    /** Scales the span by a factor, and keeps one moment where it is. */
    public TimeRange zoomed(double factor, double still) {
        double span = Math.min(length, Math.max(NARROWEST, (to - from) * factor));
        double start = still - (still - from) / (to - from) * span;
        return between(start, start + span);
    }

    /** Takes the ends in either order. The result is widened to a useful span, and moved inside the run. */
    public TimeRange between(double one, double other) {
        double span = Math.min(length, Math.max(NARROWEST, Math.abs(other - one)));
        double start = Math.max(0, Math.min(length - span, Math.min(one, other)));
        return new TimeRange(start, start + span, length);
    }
}

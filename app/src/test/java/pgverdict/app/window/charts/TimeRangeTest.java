package pgverdict.app.window.charts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimeRangeTest {
    private final TimeRange whole = TimeRange.whole(100);

    @Test
    void zoomKeepsTheMomentUnderTheMouseStill() {
        assertThat(whole.zoomed(0.5, 80)).isEqualTo(new TimeRange(40, 90, 100));
    }

    @Test
    void neverLeavesTheRunOrShrinksToNothing() {
        assertThat(new TimeRange(90, 100, 100).zoomed(3, 90)).isEqualTo(new TimeRange(70, 100, 100));
        assertThat(whole.zoomed(5, 30).isWhole()).isTrue();
        assertThat(whole.between(100, 100)).isEqualTo(new TimeRange(98, 100, 100));
    }

    @Test
    void aDragMayGoEitherWay() {
        assertThat(whole.between(75, 25)).isEqualTo(new TimeRange(25, 75, 100));
    }
}

package pgverdict.styles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PaletteTest {
    private static final Set<Tone> FILLS =
            EnumSet.of(Tone.BACKGROUND, Tone.SURFACE, Tone.BORDER, Tone.GRID, Tone.MARGIN);

    @ParameterizedTest
    @EnumSource
    void everyTextToneCanBeReadOnBothBackgrounds(Theme theme) {
        for (Tone tone : EnumSet.complementOf(EnumSet.copyOf(FILLS))) {
            assertThat(theme.color(tone).contrast(theme.color(Tone.BACKGROUND)))
                    .as(tone.id())
                    .isGreaterThan(4.5);
            assertThat(theme.color(tone).contrast(theme.color(Tone.SURFACE)))
                    .as(tone.id())
                    .isGreaterThan(4.5);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everySeriesStandsOutFromTheBackground(Theme theme) {
        for (int index = 0; index < 8; index++) {
            assertThat(theme.series(index).contrast(theme.color(Tone.BACKGROUND)))
                    .as("series " + index)
                    .isGreaterThan(3);
        }
    }

    @ParameterizedTest
    @EnumSource
    void textCanBeReadAlongTheDivergingScale(Theme theme) {
        for (int step = -20; step <= 20; step++) {
            Rgb fill = theme.diverging(step / 20.0);
            assertThat(theme.textOn(fill).contrast(fill)).isGreaterThan(3.9);
        }
    }

    @Test
    void tonesBecomeCssDeclarations() {
        assertThat(Theme.DARK.cssDeclarations("-color-"))
                .startsWith("-color-background: #0d1117;")
                .contains("-color-verdict-worse: #ff8a50;");
    }

    @ParameterizedTest
    @EnumSource
    void theFontHasTheSignsThatChartsUse(Typeface face) {
        assertThat(face.awt(12).getFamily(Locale.ROOT)).startsWith(Typeface.FAMILY);
        assertThat(face.awt(12).canDisplayUpTo("±×·–−…→←↑↓µ≥∞")).isEqualTo(-1);
    }
}

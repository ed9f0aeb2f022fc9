package pgverdict.styles;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Light and dark for screens; print is grey, for paper and for readers who get no colour at all. */
public enum Theme {
    LIGHT,
    DARK,
    PRINT;

    // After Okabe and Ito's set for colour-blind readers, darkened or lightened to stand out from each background.
    private static final List<Integer> LIGHT_SERIES =
            List.of(0x0072b2, 0xd55e00, 0x00926a, 0xb85c9a, 0xb58100, 0x4b3a9e, 0x2f9ac9, 0x7a4a2a);
    private static final List<Integer> DARK_SERIES =
            List.of(0x56b4e9, 0xff8a50, 0x2fc79a, 0xe69ac8, 0xe8d84a, 0xa094f5, 0xb5e4f7, 0xc9a27e);
    private static final List<Integer> PRINT_SERIES = List.of(0x000000, 0x707070, 0x383838, 0x909090);

    public Rgb color(Tone tone) {
        return tone.in(this);
    }

    /** The colour of a chart's series, from 0. Colours come round again, so shapes must differ too. */
    public Rgb series(int index) {
        List<Integer> colors = switch (this) {
            case LIGHT -> LIGHT_SERIES;
            case DARK -> DARK_SERIES;
            case PRINT -> PRINT_SERIES;
        };
        return Rgb.of(colors.get(Math.floorMod(index, colors.size())));
    }

    /** A scale from -1 (worst) through 0 (no change) to 1 (best). In print only the size of a change shows. */
    public Rgb diverging(double position) {
        Rgb end = series(position < 0 && this != PRINT ? 1 : 0);
        return color(Tone.MARGIN).towards(end, Math.min(1, Math.abs(position)) * (this == PRINT ? 0.7 : 0.9));
    }

    /** The colour of text that can best be read on the given fill. */
    public Rgb textOn(Rgb fill) {
        Rgb text = color(Tone.TEXT);
        Rgb background = color(Tone.BACKGROUND);
        return fill.contrast(text) >= fill.contrast(background) ? text : background;
    }

    /** Every tone as a declaration: the prefix is {@code -color-} for JavaFX and {@code --} for a web page. */
    public String cssDeclarations(String prefix) {
        return Arrays.stream(Tone.values())
                .map(tone -> prefix + tone.id() + ": " + color(tone).css() + ";")
                .collect(Collectors.joining(" "));
    }
}

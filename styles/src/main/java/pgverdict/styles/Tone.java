package pgverdict.styles;

import java.util.Locale;

/** The palette: each colour by its meaning, for the light, dark and print themes. */
public enum Tone {
    BACKGROUND(0xffffff, 0x0d1117, 0xffffff),
    /** Tiles, table heads and boxes that stand slightly apart from the background. */
    SURFACE(0xf6f8fa, 0x161b22, 0xf4f4f4),
    BORDER(0xd0d7de, 0x30363d, 0xb4b4b4),
    GRID(0xe7eaee, 0x222830, 0xdedede),
    TEXT(0x1f2328, 0xe6edf3, 0x000000),
    TEXT_MUTED(0x57606a, 0x9da7b3, 0x404040),
    /** Links, focus and the selection. */
    ACCENT(0x0969da, 0x58a6ff, 0x000000),
    /** The baseline's own marks, and the 100% line. */
    BASELINE(0x6a737d, 0x9099a5, 0x666666),
    /** The band of changes that are too small to matter. */
    MARGIN(0xeff2f5, 0x1a2029, 0xeeeeee),
    // Blue against vermilion, because green against red fails one reader in twelve.
    VERDICT_BETTER(0x0068a5, 0x56b4e9, 0x000000),
    VERDICT_WORSE(0xb84a00, 0xff8a50, 0x000000),
    /** A real change in a metric that has no better direction. */
    VERDICT_CHANGED(0x7a4fb5, 0xc3a3f5, 0x000000),
    VERDICT_EQUIVALENT(0x00775a, 0x3ccba0, 0x404040),
    VERDICT_INCONCLUSIVE(0x57606a, 0x9da7b3, 0x666666),
    VERDICT_UNTESTED(0x656d76, 0x8b949e, 0x666666),
    FINDING_NOTE(0x57606a, 0x9da7b3, 0x404040),
    FINDING_CAUTION(0x8f6000, 0xe3b341, 0x404040),
    FINDING_SUSPICIOUS(0xc4183c, 0xff7b8f, 0x000000),
    ERROR(0xcf222e, 0xff7b72, 0x000000);

    private final int light;
    private final int dark;
    private final int print;

    Tone(int light, int dark, int print) {
        this.light = light;
        this.dark = dark;
        this.print = print;
    }

    /** The name in style sheets, after {@code -color-} or {@code --}: {@code verdict-worse}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Rgb in(Theme theme) {
        return Rgb.of(
                switch (theme) {
                    case LIGHT -> light;
                    case DARK -> dark;
                    case PRINT -> print;
                });
    }
}

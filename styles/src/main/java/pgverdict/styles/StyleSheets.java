package pgverdict.styles;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The window's style sheets, which lie over AtlantaFX's Primer theme. */
public final class StyleSheets {
    /** How many series have a class, from {@code series-0} on, which sets {@code -color-series}. */
    public static final int SERIES = 8;

    private StyleSheets() {}

    /** As URLs, in the order to apply them. The first is made from the palette, so the two cannot drift apart. */
    public static List<String> of(Theme theme) {
        String palette = ".root { " + theme.cssDeclarations("-color-") + " }"
                + IntStream.range(0, SERIES)
                        .mapToObj(index -> " .series-" + index + " { -color-series: "
                                + theme.series(index).css() + "; }")
                        .collect(Collectors.joining());
        return List.of(
                "data:text/css;base64," + Base64.getEncoder().encodeToString(palette.getBytes(StandardCharsets.UTF_8)),
                url(theme == Theme.DARK ? "dark.css" : "light.css"),
                url("window.css"),
                url("figures.css"),
                url("controlsfx.css"));
    }

    private static String url(String name) {
        return Objects.requireNonNull(StyleSheets.class.getResource(name), name).toExternalForm();
    }
}

package pgverdict.styles;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;

/** The window's style sheets, which lie over AtlantaFX's Primer theme. */
public final class StyleSheets {
    private StyleSheets() {}

    /** As URLs, in the order to apply them. The first is made from the palette, so the two cannot drift apart. */
    public static List<String> of(Theme theme) {
        String palette = ".root { " + theme.cssDeclarations("-color-") + " }";
        return List.of(
                "data:text/css;base64," + Base64.getEncoder().encodeToString(palette.getBytes(StandardCharsets.UTF_8)),
                url(theme == Theme.DARK ? "dark.css" : "light.css"),
                url("window.css"),
                url("controlsfx.css"));
    }

    private static String url(String name) {
        return Objects.requireNonNull(StyleSheets.class.getResource(name), name).toExternalForm();
    }
}

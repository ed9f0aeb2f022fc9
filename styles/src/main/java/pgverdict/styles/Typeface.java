package pgverdict.styles;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.TextAttribute;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Inter, bundled so that the window and every export look the same on every machine. */
public enum Typeface {
    REGULAR("Inter-Regular.otf"),
    SEMIBOLD("Inter-SemiBold.otf"),
    BOLD("Inter-Bold.otf");

    public static final String FAMILY = "Inter";

    private static final Map<Typeface, Font> LOADED = new ConcurrentHashMap<>();

    private final String file;

    Typeface(String file) {
        this.file = file;
    }

    /** The font file, for JavaFX's {@code Font.loadFont}. The caller closes it. */
    public InputStream open() {
        return Objects.requireNonNull(
                Typeface.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + file), file);
    }

    /** For Java2D. The font is not registered with the system. */
    public Font awt(double size) {
        return LOADED.computeIfAbsent(this, Typeface::load).deriveFont((float) size);
    }

    private Font load() {
        try (InputStream in = open()) {
            return Font.createFont(Font.TRUETYPE_FONT, in)
                    .deriveFont(Map.of(TextAttribute.KERNING, TextAttribute.KERNING_ON));
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "The font cannot be loaded. Java needs a writable temporary folder, fontconfig and one system font"
                            + " (on Debian: apt install fontconfig fonts-dejavu-core)",
                    e);
        } catch (FontFormatException e) {
            throw new IllegalStateException("The bundled font " + file + " is damaged", e);
        }
    }
}

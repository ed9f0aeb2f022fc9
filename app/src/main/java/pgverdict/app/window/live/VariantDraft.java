package pgverdict.app.window.live;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pgverdict.runner.experiment.Variant;

/**
 * One variant as it stands in the form.
 *
 * @param base supplies what the form does not show
 * @param server a bin folder, a URL, or empty for the default installation
 */
record VariantDraft(
        Variant base, String name, String server, @Nullable Boolean checksums, String settings) {
    static VariantDraft of(Variant variant) {
        return new VariantDraft(
                variant, variant.name(), serverOf(variant), variant.checksums(), SettingsText.of(variant.settings()));
    }

    /** A URL shows no password, so an untouched one must be taken from the base. */
    boolean keepsServer() {
        return server.equals(serverOf(base));
    }

    VariantDraft withName(String value) {
        return new VariantDraft(base, value, server, checksums, settings);
    }

    VariantDraft withServer(String value) {
        return new VariantDraft(base, name, value, checksums, settings);
    }

    VariantDraft withChecksums(@Nullable Boolean value) {
        return new VariantDraft(base, name, server, value, settings);
    }

    VariantDraft withSettings(String value) {
        return new VariantDraft(base, name, server, checksums, value);
    }

    private static String serverOf(Variant variant) {
        return Objects.toString(variant.url(), Objects.toString(variant.bin(), ""));
    }
}

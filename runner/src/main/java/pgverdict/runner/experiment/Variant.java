package pgverdict.runner.experiment;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One side of an experiment.
 *
 * @param bin the folder of a build's programs; null for the default installation
 * @param url an existing server; null for a throwaway cluster
 * @param optionalSettings set over {@code settings} where the build accepts them, and otherwise left out
 * @param setupSql runs after the experiment's own
 */
public record Variant(
        String name,
        @Nullable Boolean checksums,
        @Nullable Path bin,
        @Nullable ServerUrl url,
        Map<String, String> settings,
        Map<String, String> optionalSettings,
        List<String> setupSql) {

    public Variant {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        optionalSettings = Collections.unmodifiableMap(new LinkedHashMap<>(optionalSettings));
        setupSql = List.copyOf(setupSql);
    }

    public static Variant named(String name) {
        return new Variant(name, null, null, null, Map.of(), Map.of(), List.of());
    }

    public Variant withName(String value) {
        return new Variant(value, checksums, bin, url, settings, optionalSettings, setupSql);
    }

    public Variant withChecksums(@Nullable Boolean value) {
        return new Variant(name, value, bin, url, settings, optionalSettings, setupSql);
    }

    public Variant withBin(@Nullable Path value) {
        return new Variant(name, checksums, value, url, settings, optionalSettings, setupSql);
    }

    public Variant withUrl(@Nullable ServerUrl value) {
        return new Variant(name, checksums, bin, value, settings, optionalSettings, setupSql);
    }

    public Variant withSettings(Map<String, String> value) {
        return new Variant(name, checksums, bin, url, value, optionalSettings, setupSql);
    }
}

package pgverdict.importers.live;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import pgverdict.analysis.model.Details;

/** Turns a manifest into the details of each variant's runs. */
final class ServerDetails {
    /** Shown even at their defaults, since readers ask for them. The manifest has all the others. */
    private static final List<String> ALWAYS_SHOWN = List.of(
            "data_checksums",
            "shared_buffers",
            "max_wal_size",
            "checkpoint_timeout",
            "fsync",
            "synchronous_commit",
            "full_page_writes",
            "wal_compression",
            "wal_level",
            "autovacuum");

    private ServerDetails() {}

    static Map<String, Map<String, String>> byVariant(Manifest manifest) {
        Set<String> shown = new TreeSet<>(ALWAYS_SHOWN);
        for (Manifest.Server server : manifest.variants()) {
            shown.addAll(server.stated());
            server.settings().forEach((name, value) -> {
                if (manifest.variants().stream()
                        .anyMatch(other ->
                                !other.settings().getOrDefault(name, value).equals(value))) {
                    shown.add(name);
                }
            });
        }
        Map<String, Map<String, String>> byVariant = new HashMap<>();
        manifest.variants().forEach(server -> byVariant.put(server.name(), details(manifest, server, shown)));
        return byVariant;
    }

    private static Map<String, String> details(Manifest manifest, Manifest.Server server, Set<String> shown) {
        Map<String, String> details = new LinkedHashMap<>();
        details.put(Details.SERVER_VERSION, server.version());
        // How existing servers differ may be the whole point, and the experiment cannot say.
        if (!manifest.varied().isEmpty() || !server.build().isEmpty()) {
            details.put(Details.VARIED_SETTINGS, String.join(",", manifest.varied()));
        }
        server.settings().forEach((name, value) -> {
            if (shown.contains(name)) {
                details.put(Details.SETTING_PREFIX + name, value.isEmpty() ? "''" : value);
            }
        });
        server.build().forEach((name, value) -> details.put(Details.ENVIRONMENT_PREFIX + name, value));
        manifest.environment().forEach((name, value) -> details.put(Details.ENVIRONMENT_PREFIX + name, value));
        return details;
    }
}

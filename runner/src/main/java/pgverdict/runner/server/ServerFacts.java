package pgverdict.runner.server;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import pgverdict.importers.input.Passwords;
import pgverdict.importers.live.Manifest;
import pgverdict.runner.system.RunFailure;

/** Reads back what a server really runs with. */
final class ServerFacts {
    /** What names a place, may hold a secret, or is another way to state the version or the memory in use. */
    private static final Pattern NOISE = Pattern.compile(
            ".*(_file|keyfile|_directory|_directories|_dir|_command|_path|conninfo|_version|_version_num)"
                    + "|port|listen_addresses|cluster_name|application_name|bonjour_name|primary_slot_name|synchronous_standby_names"
                    + "|shared_memory_size.*|num_os_semaphores|(log_)?timezone|datestyle|client_encoding|extra_float_digits");

    private ServerFacts() {}

    static Manifest.Server read(Sql sql, String variant, Map<String, String> build, Set<String> stated) {
        Map<String, String> settings = new HashMap<>();
        for (List<String> row : sql.rows("SELECT lower(name), current_setting(name) FROM pg_settings")) {
            String name = row.get(0);
            if (stated.contains(name) || !NOISE.matcher(name).matches()) {
                settings.put(name, Passwords.isSecretName(name) ? Passwords.MASK : Passwords.redact(row.get(1)));
            }
        }
        for (String name : stated) {
            // The server takes any name with a dot, and a typing mistake would then compare nothing.
            if (name.contains(".") && !settings.containsKey(name) && !belongsToPlpgsql(sql, name)) {
                throw new RunFailure(
                        "no loaded library has a setting " + name
                                + ", so it would do nothing. Check its spelling, and add its library to shared_preload_libraries.");
            }
        }
        String version = sql.value("SHOW server_version").replaceFirst("\\s.*", "");
        return new Manifest.Server(variant, version, build, List.copyOf(stated), settings);
    }

    /** Its library is always there, but is loaded only on first use. */
    private static boolean belongsToPlpgsql(Sql sql, String name) {
        return name.startsWith("plpgsql.")
                && sql.attempt("DO 'BEGIN END'").isEmpty()
                && sql.rows("SELECT name FROM pg_settings").contains(List.of(name));
    }
}

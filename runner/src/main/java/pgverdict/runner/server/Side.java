package pgverdict.runner.server;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pgverdict.runner.install.Build;
import pgverdict.runner.install.Installation;

/** A variant with all that the experiment left unsaid filled in. */
public sealed interface Side {
    String name();

    /** The experiment's and the variant's own, with names in lower case. */
    Map<String, String> settings();

    List<String> setupSql();

    /** A cluster that lives as long as the experiment. */
    record Throwaway(
            String name,
            Map<String, String> settings,
            List<String> setupSql,
            Installation installation,
            Build build,
            boolean checksums)
            implements Side {
        public Throwaway withChecksums(boolean value) {
            return new Throwaway(name, settings, setupSql, installation, build, value);
        }
    }

    /**
     * Somebody's server, where settings can only be those of our own sessions.
     *
     * @param checksums what the experiment says of it, if anything
     */
    record Existing(
            String name,
            Map<String, String> settings,
            List<String> setupSql,
            Address address,
            @Nullable Boolean checksums)
            implements Side {}
}

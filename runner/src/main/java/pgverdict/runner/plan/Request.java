package pgverdict.runner.plan;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pgverdict.runner.experiment.Experiment;

/**
 * An experiment, and where and how to run it.
 *
 * @param folder for the results
 * @param pgBin the default installation; null for the first that is found
 * @param resume whether to go on with what the folder holds
 * @param environment the variables to go by: PATH, PGPASSWORD and so on
 */
public record Request(
        Experiment experiment, Path folder, @Nullable Path pgBin, boolean resume, Map<String, String> environment) {
    public Request {
        environment = Map.copyOf(environment);
    }

    public static Request of(Experiment experiment, Path folder) {
        return new Request(experiment, folder, null, false, System.getenv());
    }

    public Request withPgBin(@Nullable Path value) {
        return new Request(experiment, folder, value, resume, environment);
    }

    public Request withResume(boolean value) {
        return new Request(experiment, folder, pgBin, value, environment);
    }

    public Request withEnvironment(Map<String, String> value) {
        return new Request(experiment, folder, pgBin, resume, value);
    }

    /** The environment may hold a password. */
    @Override
    public String toString() {
        return experiment.name() + " into " + folder;
    }
}

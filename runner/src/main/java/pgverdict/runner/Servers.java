package pgverdict.runner;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import pgverdict.importers.live.Manifest;
import pgverdict.runner.experiment.Experiment;
import pgverdict.runner.experiment.GridPoint;
import pgverdict.runner.internal.Clusters;
import pgverdict.runner.load.LoadCommands;
import pgverdict.runner.load.LoadTool;
import pgverdict.runner.plan.Slot;
import pgverdict.runner.server.Address;
import pgverdict.runner.server.ExistingHost;
import pgverdict.runner.server.Host;
import pgverdict.runner.server.Side;
import pgverdict.runner.server.Sql;
import pgverdict.runner.server.ThrowawayHost;
import pgverdict.runner.system.Launcher;
import pgverdict.runner.system.LogText;
import pgverdict.runner.system.RunFailure;

/** The hosts of an experiment's variants, checked and loaded. */
final class Servers implements AutoCloseable {
    private final List<Side> sides;
    private final Launcher launcher;
    private final Pace pace;
    private final Map<Integer, Host> hosts = new TreeMap<>();

    Servers(List<Side> sides, Launcher launcher, Pace pace) {
        this.sides = sides;
        this.launcher = launcher;
        this.pace = pace;
    }

    /** Existing servers come first, since clusters follow their checksums where the experiment says nothing. */
    List<Manifest.Server> check(Experiment experiment, Consumer<String> warnings) {
        Map<Integer, Manifest.Server> facts = new TreeMap<>();
        for (int i = 0; i < sides.size(); i++) {
            if (sides.get(i) instanceof Side.Existing side) {
                facts.put(i, check(i, new ExistingHost(side, experiment, launcher.stop(), warnings)));
            }
        }
        Clusters clusters = ThrowawayHost.noClusters();
        boolean unsaid = experiment.checksums() == null
                && experiment.variants().stream().allMatch(variant -> variant.checksums() == null);
        boolean follow = unsaid
                && facts.values().stream()
                        .limit(1)
                        .anyMatch(server -> "on".equals(server.settings().get("data_checksums")));
        for (int i = 0; i < sides.size(); i++) {
            if (sides.get(i) instanceof Side.Throwaway side) {
                facts.put(
                        i,
                        check(
                                i,
                                new ThrowawayHost(
                                        follow ? side.withChecksums(true) : side, experiment, launcher, clusters)));
            }
        }
        return List.copyOf(facts.values());
    }

    private Manifest.Server check(int index, Host host) {
        hosts.put(index, host);
        String name = sides.get(index).name();
        pace.enter(Phase.CHECKING, name);
        try {
            return host.check();
        } catch (RunFailure failure) {
            FullDisk.check(launcher.scratch(), sides.get(index), failure.reason());
            throw new RunFailure("Variant " + name + ": " + failure.reason());
        }
    }

    void load(List<GridPoint> data, LoadTool tool) {
        for (GridPoint point : data) {
            hosts.forEach((index, host) -> {
                Side side = sides.get(index);
                pace.loading(side, point);
                try {
                    host.load(point.data(), address -> load(side, point, address, tool));
                } catch (RunFailure failure) {
                    FullDisk.check(launcher.scratch(), side, failure.reason());
                    throw new RunFailure(
                            "Loading " + point.data() + " for " + side.name() + " failed: " + failure.reason());
                }
            });
        }
    }

    private void load(Side side, GridPoint point, Address address, LoadTool tool) {
        Path output = launcher.scratch().fresh("output");
        tool.run(LoadCommands.Step.PREPARE, point, address, output, throughput -> {}, pace::pulse)
                .ifPresent(failure -> {
                    // Where Ctrl-C reaches the tool too, this is a stop.
                    launcher.stop().sleep(300);
                    throw new RunFailure(failure.reason() + ".");
                });
        launcher.scratch().delete(output);
        if (side.setupSql().isEmpty()) {
            return;
        }
        try (Sql sql = Sql.connect(address, launcher.stop()).unrestricted()) {
            for (String statement : side.setupSql()) {
                sql.attempt(statement).ifPresent(reason -> {
                    throw new RunFailure("setup_sql \"" + LogText.tidy(statement) + "\": " + reason
                            + aboutScratchData(reason) + ".");
                });
            }
        }
    }

    /** What to add to the reason why the user's SQL failed: it may have been written for their own database. */
    static String aboutScratchData(String reason) {
        return reason.contains("does not exist")
                ? ". It ran in a scratch database or schema, which holds only what the load and setup_sql have made"
                : "";
    }

    Side side(Slot slot) {
        return sides.get(slot.side());
    }

    Host host(Slot slot) {
        return Objects.requireNonNull(hosts.get(slot.side()));
    }

    @Override
    public void close() {
        hosts.values().forEach(Host::close);
    }
}

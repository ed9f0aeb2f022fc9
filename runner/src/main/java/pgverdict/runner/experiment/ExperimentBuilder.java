package pgverdict.runner.experiment;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects an {@link Experiment}, starting from the defaults of the file format. */
public final class ExperimentBuilder {
    private String name = "experiment";
    private String description = "";
    private String warning = "";
    private List<Workload> workloads = List.of(Workload.BuiltIn.TPCB_LIKE);
    private List<Integer> scales = List.of(10);
    private List<Integer> clients = List.of(8);
    private @Nullable Integer threads;
    private Experiment.QueryMode mode = Experiment.QueryMode.SIMPLE;
    private @Nullable Integer rate;
    private Duration warmup = Duration.ofSeconds(10);
    private Duration duration = Duration.ofSeconds(60);
    private @Nullable Duration timeout;
    private int blocks = 5;
    private @Nullable Integer maxBlocks;
    private @Nullable Double precisionPercent;
    private @Nullable Long seed;
    private Experiment.Reset reset = Experiment.Reset.COPY;
    private double loggedPercent;
    private List<String> setupSql = List.of();
    private @Nullable Boolean checksums;
    private Map<String, String> settings = Map.of();
    private boolean cumulative;
    private @Nullable Path dataDir;
    private List<String> serverPrefix = List.of();
    private List<String> clientPrefix = List.of();
    private List<Variant> variants = List.of();
    private List<Workload.Tool> spareTools = List.of();

    private Slices slices = Slices.OFF;
    private @Nullable Boolean pin;
    private boolean prewarm;
    private Map<Integer, Integer> threadsByClients = Map.of();
    private boolean statementLatencies;

    ExperimentBuilder() {}

    ExperimentBuilder(Experiment experiment) {
        name = experiment.name();
        description = experiment.description();
        warning = experiment.warning();
        workloads = experiment.workloads();
        scales = experiment.scales();
        clients = experiment.clients();
        threads = experiment.threads();
        mode = experiment.mode();
        rate = experiment.rate();
        warmup = experiment.warmup();
        duration = experiment.duration();
        timeout = experiment.timeout();
        blocks = experiment.blocks();
        maxBlocks = experiment.maxBlocks();
        precisionPercent = experiment.precisionPercent();
        seed = experiment.seed();
        reset = experiment.reset();
        loggedPercent = experiment.loggedPercent();
        setupSql = experiment.setupSql();
        checksums = experiment.checksums();
        settings = experiment.settings();
        cumulative = experiment.cumulative();
        dataDir = experiment.dataDir();
        serverPrefix = experiment.serverPrefix();
        clientPrefix = experiment.clientPrefix();
        variants = experiment.variants();
        spareTools = experiment.spareTools();
        slices = experiment.slices();
        pin = experiment.pin();
        prewarm = experiment.prewarm();
        threadsByClients = experiment.threadsByClients();
        statementLatencies = experiment.statementLatencies();
    }

    public ExperimentBuilder name(String value) {
        name = value;
        return this;
    }

    public ExperimentBuilder description(String value) {
        description = value;
        return this;
    }

    public ExperimentBuilder warning(String value) {
        warning = value;
        return this;
    }

    public ExperimentBuilder workloads(List<Workload> value) {
        workloads = value;
        return this;
    }

    public ExperimentBuilder scales(List<Integer> value) {
        scales = value;
        return this;
    }

    public ExperimentBuilder clients(List<Integer> value) {
        clients = value;
        return this;
    }

    public ExperimentBuilder threads(@Nullable Integer value) {
        threads = value;
        return this;
    }

    public ExperimentBuilder mode(Experiment.QueryMode value) {
        mode = value;
        return this;
    }

    public ExperimentBuilder rate(@Nullable Integer value) {
        rate = value;
        return this;
    }

    public ExperimentBuilder warmup(Duration value) {
        warmup = value;
        return this;
    }

    public ExperimentBuilder duration(Duration value) {
        duration = value;
        return this;
    }

    public ExperimentBuilder timeout(@Nullable Duration value) {
        timeout = value;
        return this;
    }

    public ExperimentBuilder blocks(int value) {
        blocks = value;
        return this;
    }

    public ExperimentBuilder maxBlocks(@Nullable Integer value) {
        maxBlocks = value;
        return this;
    }

    public ExperimentBuilder precisionPercent(@Nullable Double value) {
        precisionPercent = value;
        return this;
    }

    public ExperimentBuilder seed(@Nullable Long value) {
        seed = value;
        return this;
    }

    public ExperimentBuilder reset(Experiment.Reset value) {
        reset = value;
        return this;
    }

    public ExperimentBuilder loggedPercent(double value) {
        loggedPercent = value;
        return this;
    }

    public ExperimentBuilder setupSql(List<String> value) {
        setupSql = value;
        return this;
    }

    public ExperimentBuilder checksums(@Nullable Boolean value) {
        checksums = value;
        return this;
    }

    public ExperimentBuilder settings(Map<String, String> value) {
        settings = value;
        return this;
    }

    public ExperimentBuilder cumulative(boolean value) {
        cumulative = value;
        return this;
    }

    public ExperimentBuilder dataDir(@Nullable Path value) {
        dataDir = value;
        return this;
    }

    public ExperimentBuilder serverPrefix(List<String> value) {
        serverPrefix = value;
        return this;
    }

    public ExperimentBuilder clientPrefix(List<String> value) {
        clientPrefix = value;
        return this;
    }

    public ExperimentBuilder variants(List<Variant> value) {
        variants = value;
        return this;
    }

    public ExperimentBuilder spareTools(List<Workload.Tool> value) {
        spareTools = value;
        return this;
    }

    public ExperimentBuilder slices(Slices value) {
        slices = value;
        return this;
    }

    public ExperimentBuilder pin(@Nullable Boolean value) {
        pin = value;
        return this;
    }

    public ExperimentBuilder prewarm(boolean value) {
        prewarm = value;
        return this;
    }

    public ExperimentBuilder threadsByClients(Map<Integer, Integer> value) {
        threadsByClients = value;
        return this;
    }

    public ExperimentBuilder statementLatencies(boolean value) {
        statementLatencies = value;
        return this;
    }

    public Experiment build() {
        return new Experiment(
                name,
                description,
                warning,
                workloads,
                scales,
                clients,
                threads,
                mode,
                rate,
                warmup,
                duration,
                timeout,
                blocks,
                maxBlocks,
                precisionPercent,
                seed,
                reset,
                loggedPercent,
                setupSql,
                checksums,
                settings,
                cumulative,
                dataDir,
                serverPrefix,
                clientPrefix,
                variants,
                spareTools,
                slices,
                pin,
                prewarm,
                threadsByClients,
                statementLatencies);
    }
}

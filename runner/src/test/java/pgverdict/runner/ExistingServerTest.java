package pgverdict.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Status;
import pgverdict.runner.plan.Plan;
import pgverdict.runner.plan.Request;
import pgverdict.runner.server.Address;
import pgverdict.runner.server.Host;
import pgverdict.runner.server.Side;
import pgverdict.runner.server.Sql;
import pgverdict.runner.server.ThrowawayHost;
import pgverdict.runner.system.Launcher;
import pgverdict.runner.system.Scratch;
import pgverdict.runner.system.StopSignal;

/** The "existing" server is one that this test starts, with tables of its own under pgbench's names. */
@Timeout(600)
class ExistingServerTest {
    private static final String PASSWORD = "s3cret:w@rd";
    private static final String MARK = "Made by pgverdict for a benchmark. Safe to drop when none is running.";
    private static final List<AutoCloseable> OPENED = new ArrayList<>();
    private static Address address;
    private static Sql admin;

    @TempDir
    Path home;

    private static <T extends AutoCloseable> T opened(T resource) {
        OPENED.add(0, resource);
        return resource;
    }

    @BeforeAll
    static void startServer(@TempDir Path folder) throws IOException {
        Plan plan = Plan.of(Rig.request(folder, "reset = \"keep\"\n[[variant]]\nname = \"theirs\"\n"));
        StopSignal stop = new StopSignal();
        Launcher launcher = opened(new Launcher(
                System.getenv(), opened(new Scratch(folder, plan.resources().account())), stop));
        Host host = new ThrowawayHost((Side.Throwaway) plan.resources().sides().get(0), plan.experiment(), launcher);
        host.check();
        host.load("theirs", empty -> {});
        address = opened(host.open("theirs")).address();
        admin = opened(Sql.connect(address, stop));
        admin.execute("""
                CREATE ROLE maker LOGIN CREATEDB PASSWORD '%1$s';
                CREATE ROLE guest LOGIN PASSWORD '%1$s';
                CREATE ROLE visitor LOGIN PASSWORD '%1$s';
                GRANT CREATE ON DATABASE postgres TO guest;
                GRANT ALL ON SCHEMA public TO guest;
                CREATE TABLE pgbench_accounts AS SELECT 42 AS precious;
                CREATE TABLE pgbench_history AS SELECT 42 AS precious;
                ALTER TABLE pgbench_accounts OWNER TO guest;
                ALTER TABLE pgbench_history OWNER TO guest;
                """.formatted(PASSWORD));
    }

    @AfterAll
    static void stopServer() throws Exception {
        for (AutoCloseable resource : OPENED) {
            resource.close();
        }
    }

    private Request request(String user, String more, Map<String, String> variables) throws IOException {
        Map<String, String> environment = new HashMap<>(variables);
        environment.putAll(Map.of("PATH", System.getenv("PATH"), "HOME", home.toString()));
        return Rig.request(
                        home,
                        "[[variant]]\nname = \"a\"\nurl = \"postgresql://" + user + "@127.0.0.1:" + address.port()
                                + "/postgres\"\n" + more)
                .withEnvironment(environment);
    }

    private static void assertHolds(String condition) {
        assertThat(admin.attempt("SELECT 1 / (" + condition + ")::int"))
                .as(condition)
                .isEmpty();
    }

    @AfterEach
    void theServerIsAsItWas() throws IOException {
        assertHolds("(SELECT sum(precious) FROM pgbench_accounts) + (SELECT sum(precious) FROM pgbench_history) = 84");
        assertHolds("NOT EXISTS (SELECT FROM pg_database WHERE datname LIKE 'pgverdict%')");
        assertHolds("NOT EXISTS (SELECT FROM pg_namespace WHERE nspname LIKE 'pgverdict%')");
        if (Files.exists(home.resolve("results"))) {
            assertThat(Rig.stored(home.resolve("results")).values()).noneMatch(text -> text.contains("s3cret"));
        }
    }

    @Test
    void worksInADatabaseOfItsOwnWithSessionSettings() throws IOException {
        Rig rig = new Rig();
        Request request = request("maker:s3cret%3Aw%40rd", "settings = { synchronous_commit = false }\n", Map.of());
        Plan plan = Plan.of(request);

        assertThat(rig.run(request)).isEqualTo(new Outcome(Outcome.Kind.FINISHED, List.of(), true));

        assertThat(plan.commands() + " " + plan.servers() + plan).doesNotContain("s3cret");
        assertThat(rig.warnings).singleElement().asString().contains("do not start from a checkpoint");
        assertThat(Rig.open(home).runs()).singleElement().satisfies(run -> {
            assertThat(run.details()).containsEntry("setting.synchronous_commit", "off");
            assertThat(run.value(Metrics.WAL_BYTES).orElseThrow()).isPositive();
        });
    }

    @Test
    void worksInASchemaWithThePasswordFileAndClearsOnlyMarkedLeftovers() throws IOException {
        Path file = Files.writeString(
                home.resolve(".pgpass"), "*:*:other:guest:wrong\n127.0.0.1:*:postgres:guest:s3cret\\:w@rd\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        admin.execute(
                "CREATE SCHEMA pgverdict_0123456789ab_1 AUTHORIZATION guest; CREATE SCHEMA pgverdict_0123456789ab_2 AUTHORIZATION guest;"
                        + " COMMENT ON SCHEMA pgverdict_0123456789ab_1 IS '" + MARK + "'");
        Rig rig = new Rig();

        Outcome outcome = rig.run(request("guest", "", Map.of()));

        assertThat(admin.attempt("DROP SCHEMA pgverdict_0123456789ab_2")).isEmpty();
        assertThat(outcome.messages()).isEmpty();
        assertThat(rig.runs)
                .singleElement()
                .matches(run -> run.status() == Status.OK
                        && run.value(Metrics.CACHE_HIT_PCT).isPresent());
        assertThat(String.join("\n", rig.warnings))
                .contains("Dropped schema pgverdict_0123456789ab_1", "runs in a schema of its own");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            maker   | s3cret-not  | prefer  | ''                                    | password authentication failed
            maker   | ''          | prefer  | ''                                    | needs a password
            maker   | s3cret:w@rd | require | ''                                    | SSL
            maker   | s3cret:w@rd | prefer  | settings = { shared_buffers = "1GB" } | shared_buffers
            maker   | s3cret:w@rd | prefer  | checksums = true                      | never changed
            visitor | s3cret:w@rd | prefer  | ''                                    | can make neither
            """)
    void refusesWhatTheServerWillNotGive(String user, String password, String sslMode, String more, String cause)
            throws IOException {
        Outcome outcome =
                new Rig().run(request(user, more + "\n", Map.of("PGPASSWORD", password, "PGSSLMODE", sslMode)));

        assertThat(outcome.kind()).isEqualTo(Outcome.Kind.REFUSED);
        assertThat(outcome.messages())
                .singleElement()
                .asString()
                .contains(cause)
                .doesNotContain("s3cret");
    }
}

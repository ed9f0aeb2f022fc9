package pgverdict.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Status;
import pgverdict.runner.experiment.Experiment;
import pgverdict.runner.experiment.ExperimentFile;
import pgverdict.runner.load.Throughput;
import pgverdict.runner.plan.Plan;
import pgverdict.runner.plan.Request;
import pgverdict.runner.plan.Slot;
import pgverdict.runner.system.StopSignal;

/** Our own process gets a signal, in a second JVM. */
@Timeout(600)
class KilledProcessTest {
    private static final String MEASURING = "measuring";

    @TempDir
    Path home;

    /** Runs an experiment, and stands still once so many runs have finished and the next is being measured. */
    public static void main(String[] arguments) {
        Path home = Path.of(arguments[0]);
        Request request = Request.of(ExperimentFile.load(home.resolve("trial.toml")), home.resolve("results"))
                .withPgBin(Path.of(arguments[1]));
        new Rig() {
            @Override
            public void ticked(Slot slot, Phase phase, Throughput throughput) {
                if (runs.size() == Integer.parseInt(arguments[2])) {
                    System.out.println(MEASURING);
                }
            }
        }.run(request);
    }

    private Process startUntilMeasuring(int finishedRuns) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        KilledProcessTest.class.getName(),
                        home.toString(),
                        Rig.postgres().bin().toString(),
                        Integer.toString(finishedRuns))
                .redirectErrorStream(true)
                .start();
        assertThat(process.inputReader(StandardCharsets.UTF_8).lines().anyMatch(MEASURING::equals))
                .isTrue();
        return process;
    }

    /** An orphan that has ended may wait a while to be reaped, with no command line. */
    private static void assertAllEnd(List<ProcessHandle> processes) {
        assertThat(processes).hasSizeGreaterThan(3);
        assertThat(new StopSignal()
                        .await(
                                () -> processes.stream()
                                        .noneMatch(one -> one.isAlive()
                                                && one.info().commandLine().isPresent()),
                                Duration.ofSeconds(60)))
                .isTrue();
    }

    @Test
    void afterKillNineAllStopsAndResumeRepeatsTheBrokenBlock() throws Exception {
        Request request =
                Rig.request(home, "duration = \"3s\"\n[[variant]]\nname = \"a\"\n[[variant]]\nname = \"b\"\n");
        Process process = startUntilMeasuring(1);
        List<ProcessHandle> family = process.descendants().toList();

        process.destroyForcibly().waitFor();

        assertAllEnd(family);
        assertThat(home.resolve("data")).isNotEmptyDirectory();
        assertThat(Rig.open(home).runs()).hasSize(1);
        assertThat(Rig.open(home).problems())
                .anyMatch(problem -> problem.message().contains("--resume"));
        Map<Path, String> before = Rig.stored(home.resolve("results/runs"));
        assertThat(Plan.of(request).refusals()).singleElement().asString().contains("never overwritten");
        Experiment longer =
                request.experiment().toBuilder().duration(Duration.ofSeconds(9)).build();
        assertThat(Plan.of(Request.of(longer, request.folder()).withResume(true))
                        .refusals())
                .singleElement()
                .asString()
                .contains("duration = \"3s\"", "duration = \"9s\"");

        Rig rig = new Rig();
        assertThat(rig.run(request.withResume(true)).kind()).isEqualTo(Outcome.Kind.FINISHED);

        assertThat(rig.warnings).anyMatch(warning -> warning.startsWith("Removed " + home));
        assertThat(Rig.stored(home.resolve("results/runs"))).containsAllEntriesOf(before);
        assertThat(Rig.open(home).runs())
                .allMatch(run -> run.id().contains("try2"))
                .extracting(run -> run.labels().get("variant"))
                .containsExactly("a", "b");
        assertThat(Plan.of(request.withResume(true)).slots()).isEmpty();
        assertThat(Plan.of(Request.of(request.experiment().toBuilder().blocks(2).build(), request.folder())
                                .withResume(true))
                        .slots())
                .extracting(Slot::block)
                .containsExactly(2, 2);
        Rig.assertNothingIsLeft(home);
    }

    @Test
    void afterKillNineNoHeldProcessIsLeftAndSlicesResume() throws Exception {
        Rig.request(
                home,
                "slices = \"50ms\"\nduration = \"2s\"\nblocks = 2\n[[variant]]\nname = \"a\"\n[[variant]]\nname = \"b\"\n");
        Path file = home.resolve("trial.toml");
        Files.writeString(file, Files.readString(file).replace("rate = 100", ""));
        Process process = startUntilMeasuring(2);
        List<ProcessHandle> family = process.descendants().toList();

        process.destroyForcibly().waitFor();

        assertAllEnd(family);
        new Rig()
                .run(Request.of(ExperimentFile.load(file), home.resolve("results"))
                        .withPgBin(Rig.postgres().bin())
                        .withResume(true));
        assertThat(Rig.open(home).runs())
                .hasSize(4)
                .allMatch(run -> run.status() == Status.OK && run.details().containsKey(Details.TURN_MS));
        Rig.assertNothingIsLeft(home);
    }

    @Test
    void anOrderlyExitCleansUpFirst() throws Exception {
        Rig.request(home, "duration = \"5m\"\n[[variant]]\nname = \"a\"\n");
        Process process = startUntilMeasuring(0);
        List<ProcessHandle> family = process.descendants().toList();

        process.toHandle().destroy();
        process.waitFor();

        assertAllEnd(family);
        Rig.assertNothingIsLeft(home);
    }
}

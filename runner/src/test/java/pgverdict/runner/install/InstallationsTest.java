package pgverdict.runner.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pgverdict.runner.Rig;

class InstallationsTest {
    @ParameterizedTest
    @ValueSource(strings = {"postgres initdb", "pgbench", "postgres initdb pgbench"})
    void linksToSomeOfItsProgramsLeadToTheWholeInstallationOnce(String linked, @TempDir Path links) throws IOException {
        Installation real = Rig.postgres();
        for (String name : linked.split(" ", -1)) {
            Files.createSymbolicLink(links.resolve(name), real.bin().resolve(name));
        }

        List<Installation> found = Installations.find(Map.of("PATH", links + ":" + real.bin()));

        assertThat(found.get(0)).isEqualTo(Installation.at(links));
        assertThat(found.get(0).hasServer()).isTrue();
        assertThat(found.get(0).hasPgbench()).isTrue();
        assertThat(Path.of(found.get(0).program("pgbench")).toRealPath())
                .isEqualTo(real.bin().resolve("pgbench").toRealPath());
        assertThat(found)
                .filteredOn(one -> one.bin().equals(real.bin()) || one.bin().equals(links))
                .hasSize(1);
    }
}

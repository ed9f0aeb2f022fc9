package pgverdict.importers.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.input.InputFiles;

/** The sample post has a table of TPS, a table of WAL in no unit, and a headerless attachment of the same 24 runs. */
class MailingListPostTest {
    static Stream<Arguments> arrivals() throws IOException {
        Path sample = Path.of(System.getProperty("pgverdict.home"), "sample-results", "checksums-mailing-list");
        String post = Files.readString(sample.resolve("post.txt"));
        String attachment = Files.readString(sample.resolve("attachment.txt"));
        String whole = post + "\n" + attachment;
        return Stream.of(
                arrival("attachment after", InputFiles.ofText("a.txt", post), InputFiles.ofText("b.txt", attachment)),
                arrival("attachment before", InputFiles.ofText("a.txt", attachment), InputFiles.ofText("b.txt", post)),
                arrival("one text", InputFiles.ofText("a.txt", whole)),
                arrival("attachment on top", InputFiles.ofText("a.txt", attachment + "\n" + post)),
                arrival(
                        "alignment lost",
                        InputFiles.ofText(
                                "a.txt", whole.replaceAll("(?m)^ +", "").replaceAll(" +", " "))),
                arrival("no empty lines", InputFiles.ofText("a.txt", whole.replaceAll("\n+", "\n"))),
                arrival("no-break spaces", InputFiles.ofText("a.txt", whole.replace(' ', '\u00a0'))),
                arrival("quoted", InputFiles.ofText("a.txt", whole.replaceAll("(?m)^", "> "))),
                arrival(
                        "with a reply",
                        InputFiles.ofText("a.txt", whole),
                        InputFiles.ofText("b.txt", post.replaceAll("(?m)^", "> ") + "\nThanks!\n")));
    }

    private static Arguments arrival(String name, InputFile... files) {
        return Arguments.argumentSet(name, (Object) files);
    }

    @ParameterizedTest
    @MethodSource("arrivals")
    void countsEachRunOnceWithItsWalInBytes(InputFile[] files) {
        Imported imported = Imported.files(TableOptions.NONE, files);

        assertThat(imported.errors()).isEmpty();
        assertThat(imported.runs())
                .hasSize(24)
                .allMatch(run -> run.matches("scale=\\d+ variant=\\S+ workload=\\S+: tps=\\d+ wal_bytes=\\d{11}"))
                .contains("scale=1000 variant=checksums workload=pgbench: tps=4195 wal_bytes=70768241600");
        assertThat(imported.dataset().runs()).allMatch(run -> run.sources().size() >= 3);
        assertThat(imported.ratios())
                .hasSize(24)
                .noneMatch(ratio -> ratio.endsWith("wrong"))
                .contains("tps checksums/no-checksums 97.67%", "wal_bytes checksums/no-checksums 101.58%");
    }
}

package pgverdict.importers.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.Status;

class GivenLayoutTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {variant}/{run}/{workload}-{clients}.log; a/2/read-only-016.log; {clients=16, run=2, variant=a, workload=read-only}
            {variant}-{run}.txt                     ; patch-2-1.txt        ; {run=1, variant=patch-2}
            {variant}/{scale}/*                     ; a/s100/x.txt         ; {scale=100, variant=a}
            {variant}/{run}.txt                     ; a/1.txt.gz           ; {run=1, variant=a}
            {variant}/{run}.txt                     ; all.zip/top/a/1.txt  ; {run=1, variant=a}
            {variant}/run{run}                      ; a/run3.txt           ; {run=3, variant=a}
            {variant}/{scale}                       ; a/10/out.txt         ; {scale=10, variant=a}
            **/{variant}.txt                        ; x/y/a.txt            ; {variant=a}
            **/{variant}.txt                        ; a.txt                ; {variant=a}
            {variant}/{variant}/*                   ; a/b/x                ; {variant=a-b}
            {variant}-{disk:raid-0,ssd}.txt         ; no-fpw-raid-0.txt    ; {disk=raid-0, variant=no-fpw}
            new/* | old?{run}.txt{variant=base}     ; old_4.txt            ; {run=4, variant=base}
            \\{{variant}\\}.txt                     ; {a}.txt              ; {variant=a}
            """)
    void takesLabelsFromAPath(String pattern, String path, String labels) {
        Run run = apply(pattern, path + " ->").runs().get(0);
        assertThat(new TreeMap<>(run.labels())).hasToString(labels);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {variant/{run}.txt ; the brace at character 1 has no partner
            {}/{run}.txt       ; {} does not name a label
            a.txt |            ; a side of its |, is empty
            {variant}/x{run}.y ; fits no result file. It has to describe paths such as a/1.txt
            """)
    void aBadPatternIsAnErrorAndTheGuessIsUsed(String pattern, String cause) {
        PathLabels.Labelled labelled = apply(pattern, "<a,b>/<1,2>.txt ->");
        assertThat(labelled.pattern()).isEqualTo("{variant}/{run}.txt");
        assertThat(messages(labelled, Problem.Kind.ERROR))
                .singleElement()
                .asString()
                .contains(cause);
    }

    @Test
    void filesThatDoNotFitAreNamedAndNotPooled() {
        PathLabels.Labelled labelled = apply("c{clients}.txt", "<c8,x,y>.txt ->");
        assertThat(labelled.runs())
                .map(run -> run.labels().toString())
                .containsExactly("{clients=8}", "{path=x.txt}", "{path=y.txt}");
        assertThat(messages(labelled, Problem.Kind.ERROR))
                .singleElement()
                .asString()
                .startsWith("This path and 1 more");
    }

    @Test
    void thePathWinsOverAFileAloudUnlessThatPoolsSetUps() {
        PathLabels.Labelled overruled = apply("s{scale}.txt", "s100.txt [scale=1] ->");
        assertThat(overruled.runs().get(0).labels()).containsEntry("scale", "100");
        assertThat(messages(overruled, Problem.Kind.NOTE))
                .containsExactly("The path gives scale 100 and the file 1. The path's is used.");

        PathLabels.Labelled kept = apply("c{clients}.txt", "c8.txt [clients=<8,16>] ->");
        assertThat(kept.runs()).map(run -> run.labels().get("clients")).containsExactly("8", "16");
    }

    @Test
    void spellingTheWordOutCountsAWarmUp() {
        String files = "<cold,warmup>/1.txt ->";
        assertThat(apply("{variant}/*", files).runs()).map(Run::status).containsExactly(Status.OK, Status.WARM_UP);
        assertThat(apply("{variant:cold,warmup}/*", files).runs())
                .map(Run::status)
                .containsOnly(Status.OK);
    }

    @Test
    void noPatternCanMakeItHang() {
        assertThat(apply("{a}{b}{c}{d}{e}{f}{g}{h}*x", "y".repeat(200) + " ->").pattern())
                .isNull();
    }

    private static PathLabels.Labelled apply(String pattern, String files) {
        return PathLabels.apply(MadeUpFolder.parse("title\n" + files).runs(), pattern, Set.of(""));
    }

    private static List<String> messages(PathLabels.Labelled labelled, Problem.Kind kind) {
        return labelled.problems().stream()
                .filter(problem -> problem.kind() == kind)
                .map(Problem::message)
                .toList();
    }
}

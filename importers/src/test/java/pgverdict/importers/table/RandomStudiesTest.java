package pgverdict.importers.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RandomStudiesTest {
    @Property(tries = 400, seed = "1729", shrinking = ShrinkingMode.OFF)
    void theSameRunsComeBack(
            @ForAll long seed, @ForAll RandomStudy.Shape shape, @ForAll RandomStudy.Container container) {
        RandomStudy study = new RandomStudy(seed, shape, container);
        String text = study.published();

        Imported imported = Imported.text(text);

        assertThat(imported.runs().stream().map(run -> run.replaceFirst(" run=\\d+", "")))
                .as(text)
                .containsExactlyInAnyOrderElementsOf(study.expected());
        assertThat(imported.errors()).as(text).isEmpty();
        Map<String, List<String>> shown =
                imported.tables().stream().collect(Collectors.toMap(UnderstoodTable::id, UnderstoodTable::roles));
        assertThat(Imported.text(text, new TableOptions(List.of(), null, shown)).runs())
                .as("with the inferred mapping saved: %s", text)
                .isEqualTo(imported.runs());
    }
}

package pgverdict.app.window.sidebar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pgverdict.analysis.model.Choices;

class FiltersTest {
    private static final List<String> SCALES = List.of("10", "100", "1000");

    @Test
    void theFirstClickKeepsOneValueAndLaterOnesAddOrRemove() {
        assertThat(after("100").filters()).isEqualTo(Map.of("scale", List.of("100")));
        assertThat(after("100", "10").filters()).isEqualTo(Map.of("scale", List.of("10", "100")));
        assertThat(after("100", "10", "100").filters()).isEqualTo(Map.of("scale", List.of("10")));
    }

    @Test
    void keepingAllOrNoneIsNoFilter() {
        assertThat(after("100", "100").filters()).isEmpty();
        assertThat(after("10", "100", "1000").filters()).isEmpty();
    }

    private static Choices after(String... clicks) {
        Choices choices = Choices.DEFAULT;
        for (String value : clicks) {
            List<String> kept = Filters.clicked(choices, "scale", SCALES, value);
            choices = choices.toBuilder()
                    .filters(Filters.keeping(choices, "scale", SCALES, kept))
                    .build();
        }
        return choices;
    }
}

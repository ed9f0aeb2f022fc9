package pgverdict.app.window.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class TypedTest {
    @Test
    void takesUnitsAndEitherDecimalMark() {
        assertThat(Typed.percent(" ±2,5 % ")).isEqualTo(2.5);
        assertThat(Typed.number(".05", "0.05")).isEqualTo(0.05);
        assertThat(Typed.seconds("1.5min")).isEqualTo(90);
        assertThat(Typed.seconds("")).isZero();
    }

    @Test
    void refusesTheRestWithAnExample() {
        for (String text : List.of("-3", "NaN", "3%", "1e9", "3 4")) {
            assertThatThrownBy(() -> Typed.seconds(text)).hasMessageContainingAll(text, "such as 30s");
        }
    }
}

package pgverdict.importers.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pgverdict.importers.format.InputFile;

class InputFilesTest {
    @ParameterizedTest
    @CsvSource({
        "UTF-8,false",
        "UTF-8,true",
        "UTF-16LE,true",
        "UTF-16LE,false",
        "UTF-16BE,true",
        "UTF-16BE,false",
        "UTF-32LE,true",
        "windows-1252,false"
    })
    void readsEveryEncoding(String charset, boolean marked) throws IOException {
        byte[] bytes = ((marked ? "\uFEFF" : "") + "größe – 3 µs\r\ntps ± 2\r\n").getBytes(Charset.forName(charset));
        assertThat(InputFiles.ofBytes("a", bytes).lines()).containsExactly("größe – 3 µs", "tps ± 2");
    }

    @Test
    void readsEveryLineEndAndDropsTerminalEscapes() throws IOException {
        InputFile file = InputFiles.ofText("a", "a\rb\r\n\nc\r\r\n\u001b]0;title\u0007\u001b[1;32mtps\u001b(B\u001b[m");
        assertThat(file.lines()).containsExactly("a", "b", "", "c", "tps");
    }

    @Test
    void theHeadOfALongFileEndsOnAWholeCharacter(@TempDir Path folder) throws IOException {
        String text = "x" + "é".repeat(40_000);
        InputFile file = InputFiles.ofPath("a", Files.writeString(folder.resolve("a"), text));
        assertThat(file.head()).isEqualTo(text.substring(0, 32_768));
        assertThat(file.lines()).containsExactly(text);
    }
}

package pgverdict.importers.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import pgverdict.importers.format.InputFile;

/** Makes an {@link InputFile} of content that is not compressed. */
public final class InputFiles {
    private InputFiles() {}

    public static InputFile ofText(String name, String text) {
        return ofBytes(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public static InputFile ofBytes(String name, byte[] bytes) {
        return new StreamedFile(name, bytes.length, null, () -> new ByteArrayInputStream(bytes));
    }

    public static InputFile ofPath(String name, Path path) throws IOException {
        return new StreamedFile(name, Files.size(path), path, () -> Files.newInputStream(path));
    }
}

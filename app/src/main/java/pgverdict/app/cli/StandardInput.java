package pgverdict.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.input.BinaryContent;
import pgverdict.importers.input.InputFiles;
import pgverdict.importers.input.PastedText;
import pgverdict.study.Study;

/** Makes stdin a source: a pasted text, which a study can keep, or a temporary file if it is large or packed. */
final class StandardInput {
    private static final String NAME = "stdin";
    private static final int MAX_PASTED_BYTES = 4 << 20;

    private StandardInput() {}

    static Study addTo(Study study, InputStream in) throws IOException {
        byte[] start = in.readNBytes(MAX_PASTED_BYTES);
        InputFile file = InputFiles.ofBytes(NAME, start);
        if (start.length < MAX_PASTED_BYTES
                && !BinaryContent.isBinary(file.head())
                && !file.head().contains("\0")) {
            List<PastedText> texts = new ArrayList<>(study.texts());
            texts.add(new PastedText(NAME, String.join("\n", file.lines()) + (endsALine(start) ? "\n" : "")));
            return study.withTexts(texts);
        }
        Path folder = Files.createTempDirectory("pgverdict");
        Path copy = folder.resolve(NAME);
        folder.toFile().deleteOnExit();
        copy.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(copy)) {
            out.write(start);
            in.transferTo(out);
        }
        List<Path> paths = new ArrayList<>(study.paths());
        paths.add(copy);
        return study.withPaths(paths);
    }

    /** A log's reader distrusts a last line that has no end. */
    private static boolean endsALine(byte[] bytes) {
        return bytes.length > 0 && bytes[bytes.length - 1] == '\n';
    }
}

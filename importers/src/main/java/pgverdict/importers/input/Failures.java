package pgverdict.importers.input;

import java.io.EOFException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;

/** Puts what the file system or a decompressor threw into words for the user. */
public final class Failures {
    private Failures() {}

    public static Problem unreadable(String name, Throwable failure) {
        return Problem.error(Source.wholeFile(name), "Cannot be read: " + cause(failure) + ".");
    }

    /** A clause with no path and no full stop. */
    public static String cause(Throwable failure) {
        if (failure instanceof UncheckedIOException unchecked) {
            return cause(Objects.requireNonNullElse(unchecked.getCause(), new EOFException()));
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied. Check its owner and mode";
        }
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof EOFException) {
            return "it ends too early, as if it was cut off. Copy it again";
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory. Give Java more, as with PGVERDICT_JAVA_OPTS=-Xmx8g";
        }
        String message = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return message == null ? failure.getClass().getSimpleName() : message.replaceFirst("\\.$", "");
    }
}

package pgverdict.app.window.words;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import pgverdict.study.Study;
import pgverdict.study.StudyFile;

/** What a study and its sources are called. */
public final class StudyNames {
    private StudyNames() {}

    public static String of(Study study) {
        Path file = study.file();
        if (file != null) {
            return of(List.of(file));
        }
        return study.paths().isEmpty() ? "Pasted results" : of(study.paths());
    }

    public static String of(List<Path> paths) {
        String first = of(paths.get(0));
        return switch (paths.size()) {
            case 1 -> first;
            case 2 -> first + " and " + of(paths.get(1));
            default -> first + " and " + (paths.size() - 1) + " more";
        };
    }

    /** Every folder's study file has the same name, so it goes by the folder's. */
    public static String of(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        Path parent = whole.getParent();
        Path named = whole.endsWith(StudyFile.NAME) && parent != null ? parent : whole;
        return String.valueOf(Objects.requireNonNullElse(named.getFileName(), named));
    }
}

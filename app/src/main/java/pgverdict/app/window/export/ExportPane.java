package pgverdict.app.window.export;

import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.Node;
import pgverdict.app.window.state.LatestJob;
import pgverdict.app.window.state.Notice;

/** One half of the export dialog: its controls on the left, and its preview on the right. */
interface ExportPane {
    Node form();

    Node preview();

    /** The name to suggest for the file. */
    String fileName();

    /** The command line that writes the same file. */
    String commandLine();

    /** Whether that command reads the study's file. */
    boolean needsSavedStudy();

    String copyVerb();

    void copy(Consumer<Notice> tell);

    /** Takes what is to be written now; the writing itself is done off the UI thread. */
    LatestJob.Work<Path> writer(Path file);

    /** Keeps in the study what is worth keeping, after a copy or a save, and when the dialog closes. */
    default void remember() {}
}

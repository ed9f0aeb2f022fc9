package pgverdict.app.window.parts;

import pgverdict.app.window.state.Workbench;
import pgverdict.app.window.state.Answer;
import java.util.function.Consumer;
import pgverdict.app.window.state.Notice;
import javafx.beans.property.ObjectProperty;
import java.util.Optional;
import pgverdict.app.window.state.Outcome;
import pgverdict.app.window.state.Page;
import pgverdict.app.window.state.Selection;
import pgverdict.styles.Theme;
import pgverdict.app.window.state.Threads;

/** What every screen works with: the open study, and the ways to talk to the user. */
public record Desk(
        Workbench workbench,
        Sheets sheets,
        FilePicker files,
        Threads threads,
        ObjectProperty<Theme> theme,
        ObjectProperty<Page> page,
        Consumer<Notice> notices) {

    public Answer answer() {
        return workbench.answer().get();
    }

    /** What the analysis says about the selected row. */
    public Optional<Outcome> selected() {
        return workbench.selection().get().flatMap(answer()::outcomeOf);
    }

    public void showEvidence(Selection selection) {
        workbench.select(selection);
        page.set(Page.EVIDENCE);
    }

    public void tell(Notice notice) {
        notices.accept(notice);
    }
}

package pgverdict.app.window.parts;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import pgverdict.app.window.state.Answer;
import pgverdict.app.window.state.Notice;
import pgverdict.app.window.state.Outcome;
import pgverdict.app.window.state.Page;
import pgverdict.app.window.state.Selection;
import pgverdict.app.window.state.Threads;
import pgverdict.app.window.state.Workbench;
import pgverdict.styles.Theme;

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

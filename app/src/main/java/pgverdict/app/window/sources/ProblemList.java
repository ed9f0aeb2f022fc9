package pgverdict.app.window.sources;

import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import pgverdict.analysis.model.Problem;
import pgverdict.app.window.parts.Boxes;
import pgverdict.app.window.parts.Marks;
import pgverdict.app.window.parts.ProseCell;
import pgverdict.app.window.parts.Texts;
import pgverdict.app.window.state.Failures;
import pgverdict.app.window.words.Mark;

/** Problems in full, each with its file and line. */
public final class ProblemList {
    private ProblemList() {}

    public static ListView<Problem> create(String id) {
        ListView<Problem> list = Boxes.named(id, new ListView<>());
        list.setAccessibleText("Problems and notes");
        ProseCell.install(list, ProblemList::entry, problem -> problem.source() + ": " + problem.message());
        return list;
    }

    public static VBox entry(Problem problem) {
        Label kind = Marks.put(Texts.whole(Problems.word(problem.kind()), "strong"), Mark.of(problem.kind()));
        Label place = Texts.label(problem.source().toString(), "muted");
        place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        return new VBox(2, Boxes.row(8, kind, place), Texts.paragraph(Failures.sentence(problem.message())));
    }
}

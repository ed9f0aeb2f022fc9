package pgverdict.app.window.overview;

import java.util.Optional;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pgverdict.app.window.charts.DotPlot;
import pgverdict.app.window.parts.Boxes;
import pgverdict.app.window.parts.Buttons;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.parts.FindingBox;
import pgverdict.app.window.parts.Texts;
import pgverdict.app.window.state.Answer;
import pgverdict.app.window.state.Outcome;
import pgverdict.app.window.state.Page;
import pgverdict.app.window.words.Side;
import pgverdict.app.window.words.Words;

/** The box beside the table: the selected row's runs and its verdict in words, one click from all its evidence. */
final class SelectedCell {
    private final Desk desk;
    private final Label title = Boxes.named("selected-title", Texts.paragraph("", "heading"));
    private final Label verdict = Boxes.named("selected-verdict", Texts.paragraph("", "small"));
    private final DotPlot dots;
    private final VBox findings = new VBox(10);
    private final VBox box;

    SelectedCell(Desk desk) {
        this.desk = desk;
        dots = new DotPlot("selected-dots", desk, run -> desk.page().set(Page.EVIDENCE));
        Hyperlink more =
                Buttons.link("show-evidence", "Evidence ›", () -> desk.page().set(Page.EVIDENCE));
        more.setMinWidth(Region.USE_PREF_SIZE);
        ScrollPane body =
                Boxes.scrolling(Boxes.styled(new VBox(6, dots.node(), verdict, findings), "beside-scroll-bar"));
        body.setPrefHeight(1);
        box = Boxes.card(Boxes.row(8, title, Boxes.spring(), more), Boxes.growing(body));
        box.getStyleClass().add("selected-cell");
    }

    Region node() {
        return box;
    }

    void refresh() {
        Answer answer = desk.answer();
        Optional<Outcome> selected = desk.selected();
        Boxes.show(box, selected.isPresent());
        selected.ifPresent(outcome -> {
            title.setText(answer.describe(outcome.selection()));
            verdict.setText(Words.explain(answer, outcome));
            dots.show(Side.of(answer, outcome), answer.metric(), "");
            findings.getChildren()
                    .setAll(FindingBox.byKind(outcome.findings(), 2).stream()
                            .limit(3)
                            .toList());
        });
    }
}

package pgverdict.app.window.findings;

import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import pgverdict.app.window.parts.Boxes;
import pgverdict.app.window.parts.Buttons;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.parts.EmptyState;
import pgverdict.app.window.parts.FindingBox;
import pgverdict.app.window.parts.Marks;
import pgverdict.app.window.parts.ProseCell;
import pgverdict.app.window.parts.Screen;
import pgverdict.app.window.parts.Texts;
import pgverdict.app.window.state.Answer;
import pgverdict.app.window.words.Mark;

/** Every reason for doubt, each leading to its evidence, under the analysis's own notes. */
public final class FindingsView implements Screen {
    private final Desk desk;
    private final VBox notes = Boxes.named("all-notes", new VBox(4));
    private final ListView<FindingList.Entry> list = Boxes.named("findings", new ListView<>());
    private final VBox box;
    private @Nullable Answer shown;

    public FindingsView(Desk desk) {
        this.desk = desk;
        list.setAccessibleText("Findings");
        ProseCell.install(list, this::entry, entry -> entry.finding().message());
        list.setPlaceholder(EmptyState.of(
                Feather.CHECK_CIRCLE,
                "No findings",
                "Outlying runs, drift, warm-ups, stalls, unequal settings and other reasons for doubt would be listed"
                        + " here. None was found in the compared runs."));
        list.setOnKeyPressed(event -> {
            FindingList.Entry entry = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.ENTER && entry != null) {
                open(entry);
            }
        });
        box = Boxes.styled(new VBox(10, notes, Boxes.growing(list)), "page");
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        Answer answer = desk.answer();
        if (!answer.isSame(shown)) {
            shown = answer;
            list.getItems().setAll(FindingList.of(answer));
            notes.getChildren()
                    .setAll(answer.result().notes().stream()
                            .map(note -> Marks.put(Texts.paragraph(note), Mark.NOTE))
                            .toList());
            Boxes.show(notes, !notes.getChildren().isEmpty());
        }
    }

    private void open(FindingList.Entry entry) {
        FindingList.Place place = entry.places().get(0);
        desk.workbench().lookAt(place.metric().name());
        desk.showEvidence(desk.answer().nearest(place.selection()).orElse(place.selection()));
    }

    private Region entry(FindingList.Entry entry) {
        VBox content = FindingBox.of(entry.finding());
        content.getChildren().add(Buttons.link("finding-place", entry.where(desk.answer()) + " ›", () -> open(entry)));
        return content;
    }
}

package pgverdict.app.window.parts;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import pgverdict.app.window.state.Outcome;
import pgverdict.app.window.state.Selection;

/** Chooses the selected row without going back to the table. */
public final class CellPicker {
    private final Desk desk;
    private final Choice<Selection> choice;
    private final Button previous;
    private final Button next;
    private final HBox row;

    public CellPicker(String id, Desk desk) {
        this.desk = desk;
        choice = new Choice<>(id, selection -> desk.answer().describe(selection), desk.workbench()::select);
        choice.node().setAccessibleText("Cell");
        choice.node().setPrefWidth(340);
        // A drop-down measures every row to find its width, unless it is told to stop.
        choice.node().getProperties().put("comboBoxRowsToMeasureWidth", 20);
        previous = Buttons.icon(id + "-previous", "Previous cell", Feather.CHEVRON_LEFT, () -> step(-1));
        next = Buttons.icon(id + "-next", "Next cell", Feather.CHEVRON_RIGHT, () -> step(1));
        row = Boxes.row(2, choice.node(), previous, next);
    }

    public Node node() {
        return row;
    }

    public void refresh() {
        List<Selection> all =
                desk.answer().outcomes().stream().map(Outcome::selection).toList();
        Selection selected = desk.workbench().selection().get().orElse(null);
        // An equal value can read differently under a new answer, and only a changed one is drawn again.
        choice.show(all, null);
        choice.show(all, selected);
        int index = selected == null ? -1 : all.indexOf(selected);
        previous.setDisable(index <= 0);
        next.setDisable(index >= all.size() - 1);
    }

    private void step(int by) {
        List<Selection> all = choice.node().getItems();
        desk.workbench().select(all.get(all.indexOf(choice.node().getValue()) + by));
    }
}

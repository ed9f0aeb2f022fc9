package pgverdict.app.window.export;

import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import pgverdict.app.window.parts.Texts;

/** Captions on the left, controls on the right. */
final class Form {
    private final GridPane grid = new GridPane(10, 8);

    Form() {
        ColumnConstraints controls = new ColumnConstraints();
        controls.setHgrow(Priority.ALWAYS);
        grid.getColumnConstraints().addAll(new ColumnConstraints(58), controls);
    }

    Form row(String caption, Region control) {
        control.setMaxWidth(Double.MAX_VALUE);
        control.setPrefWidth(1);
        control.setMinWidth(0);
        grid.addRow(grid.getRowCount(), Texts.naming(caption, control), control);
        return this;
    }

    Form wide(Node node) {
        grid.add(node, 0, grid.getRowCount(), 2, 1);
        return this;
    }

    Node node() {
        return grid;
    }
}

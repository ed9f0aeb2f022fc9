package pgverdict.app.window.parts;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows dialogs inside the window, one over the other. The top one has the keyboard, and Escape closes it. */
public final class Sheets {
    private record Layer(
            Sheet sheet, StackPane veil, @Nullable Node focusBefore) {}

    private final StackPane root;
    private final Deque<Layer> layers = new ArrayDeque<>();
    private final ReadOnlyBooleanWrapper showing = new ReadOnlyBooleanWrapper();

    /** Takes the pane that fills the window; sheets are laid over what it holds. */
    public Sheets(StackPane root) {
        this.root = root;
    }

    public ReadOnlyBooleanProperty showing() {
        return showing.getReadOnlyProperty();
    }

    public void show(Sheet sheet) {
        StackPane veil = Boxes.styled(new StackPane(sheet.node()), "veil");
        veil.setMinSize(0, 0);
        veil.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                sheet.close();
                event.consume();
            }
        });
        Layer layer = new Layer(sheet, veil, root.getScene().getFocusOwner());
        sheet.onClose(() -> remove(layer));
        layers.push(layer);
        root.getChildren().add(veil);
        update();
        root.applyCss();
        sheet.takeFocus();
    }

    private void remove(Layer layer) {
        layers.remove(layer);
        root.getChildren().remove(layer.veil());
        update();
        if (layer.focusBefore() != null) {
            layer.focusBefore().requestFocus();
        }
    }

    // Disabling what lies beneath keeps Tab, shortcuts and default buttons inside the top sheet.
    private void update() {
        List<Node> children = root.getChildren();
        for (int index = 0; index < children.size(); index++) {
            children.get(index).setDisable(index < children.size() - 1);
        }
        showing.set(!layers.isEmpty());
    }
}

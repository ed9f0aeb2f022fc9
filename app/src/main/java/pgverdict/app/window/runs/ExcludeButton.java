package pgverdict.app.window.runs;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Status;
import pgverdict.analysis.result.RunUse;
import pgverdict.app.window.parts.Boxes;
import pgverdict.app.window.parts.Buttons;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.parts.Prompt;
import pgverdict.app.window.state.Edits;

/** Leaves the selected run out of the comparison, with a reason, or takes it back in. */
public final class ExcludeButton {
    private final Desk desk;
    private final Button button;
    private @Nullable RunUse selected;

    public ExcludeButton(String id, Desk desk) {
        this.desk = desk;
        button = Boxes.styled(Buttons.of(id, "", this::press), Styles.SMALL);
        show(null);
    }

    public Node node() {
        return button;
    }

    public void show(@Nullable RunUse use) {
        selected = use;
        boolean excluded = use != null && isExcluded(use);
        button.setText(excluded ? "Include run again" : "Exclude run…");
        button.setDisable(use == null || (!excluded && use.run().status() != Status.OK));
    }

    public void press() {
        RunUse use = selected;
        if (use == null || button.isDisable()) {
            return;
        }
        String id = use.run().id();
        if (isExcluded(use)) {
            Edits.include(desk.workbench(), id);
        } else {
            String explanation = use.run().source()
                    + " stays in the list, and every export says that it was left out. Exclude a run because"
                    + " something disturbed it, not because of its result.";
            new Prompt("Exclude this run", explanation, "Reason", "", "Exclude")
                    .ask(desk.sheets(), reason -> Edits.exclude(desk.workbench(), id, reason));
        }
    }

    private boolean isExcluded(RunUse use) {
        return desk.answer()
                .result()
                .choices()
                .exclusions()
                .containsKey(use.run().id());
    }
}

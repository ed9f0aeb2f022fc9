package pgverdict.app.window.parts;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import pgverdict.analysis.result.Comparison;
import pgverdict.app.window.state.Outcome;
import pgverdict.runner.internal.NextStep;

/** Leads from a cell that is in doubt to the live run that would answer it. Hidden where the verdict stands. */
public final class SettleButton {
    private final Desk desk;
    private final Button button;

    public SettleButton(String id, Desk desk) {
        this.desk = desk;
        button = Boxes.styled(
                Buttons.of(id, "", Feather.PLAY, () -> selected().ifPresent(desk.settler())),
                Styles.SMALL,
                Styles.ACCENT,
                Styles.BUTTON_OUTLINED);
        button.setTooltip(Texts.tooltip("Opens New run, filled in from this cell. Nothing runs until you start it."));
    }

    public Button node() {
        return button;
    }

    public void refresh() {
        Optional<NextStep> step = selected().flatMap(NextStep::of);
        Boxes.show(button, step.isPresent());
        step.ifPresent(one -> button.setText(one.title()));
    }

    private Optional<Comparison> selected() {
        return desk.selected()
                .flatMap(outcome ->
                        outcome instanceof Outcome.Compared one ? Optional.of(one.comparison()) : Optional.empty());
    }
}

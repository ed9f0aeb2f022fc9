package pgverdict.app.window.sidebar;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.ToggleSwitch;
import pgverdict.analysis.model.Adjustment;
import pgverdict.analysis.model.Choices;
import pgverdict.app.window.parts.Boxes;
import pgverdict.app.window.parts.Choice;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.parts.Texts;
import pgverdict.app.window.state.Workbench;
import pgverdict.app.window.words.Typed;

/** A pop-over for the settings of the test, which few people change. */
final class TestSettings {
    private final NumberField alpha;
    private final Choice<Adjustment> adjustment;
    private final ToggleSwitch paired = Boxes.named("paired", new ToggleSwitch());
    private final PopOver popOver;

    TestSettings(Desk desk) {
        Workbench workbench = desk.workbench();
        String alphaHelp = "The chance of a false verdict that you accept.";
        alpha = new NumberField(
                "alpha",
                "Alpha",
                "",
                alphaHelp,
                desk,
                text -> workbench.choose("change alpha", choices -> choices.alpha(Typed.number(text, "0.05"))));
        adjustment = new Choice<>(
                "adjustment",
                TestSettings::name,
                picked -> workbench.choose("change adjustment", choices -> choices.adjustment(picked)));
        paired.selectedProperty()
                .addListener(
                        (property, before, on) -> workbench.choose("change pairing", choices -> choices.paired(on)));
        VBox content = new VBox(
                4,
                alpha.node(),
                help(alphaHelp),
                Boxes.row(8, Texts.naming("Many cells", adjustment.node()), Boxes.spring(), adjustment.node()),
                help("With no adjustment, a large grid shows a false verdict more often than not."),
                Boxes.row(8, Texts.naming("Pair the runs", paired), Boxes.spring(), paired),
                help("For runs that were made back to back. Five or more blocks are paired anyway."));
        content.getStyleClass().add("pop-over-content");
        content.setPrefWidth(330);
        popOver = new PopOver(content);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        popOver.setArrowLocation(PopOver.ArrowLocation.LEFT_BOTTOM);
    }

    void show(Choices choices) {
        alpha.show(choices.alpha());
        adjustment.show(List.of(Adjustment.values()), choices.adjustment());
        paired.setSelected(choices.paired());
    }

    void openBeside(Node owner) {
        popOver.getRoot().getStylesheets().setAll(owner.getScene().getStylesheets());
        popOver.show(owner);
    }

    private static Label help(String text) {
        return Texts.paragraph(text, "muted", "small", "spaced");
    }

    private static String name(Adjustment adjustment) {
        return switch (adjustment) {
            case HOLM -> "Holm";
            case BH -> "Benjamini-Hochberg";
            case NONE -> "No adjustment";
        };
    }
}

package pgverdict.app.window.sidebar;

import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.result.Result;
import pgverdict.app.window.parts.Boxes;
import pgverdict.app.window.parts.Buttons;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.state.Edits;
import pgverdict.app.window.state.Workbench;
import pgverdict.app.window.words.Typed;

/** The choices that decide a verdict: margin and trim in view, and the test's own settings one click away. */
final class JudgingSection {
    private final Desk desk;
    private final NumberField margin;
    private final NumberField trim;
    private final Hyperlink more;
    private final VBox box;
    private @Nullable TestSettings settings;

    JudgingSection(Desk desk) {
        this.desk = desk;
        Workbench workbench = desk.workbench();
        margin = new NumberField(
                "margin",
                "Margin ±",
                "%",
                "A change within this is too small to matter. A cell whose whole interval lies inside is equivalent.",
                desk,
                text -> workbench.choose("change margin", choices -> choices.marginPercent(Typed.percent(text))));
        trim = new NumberField(
                "trim-seconds",
                "Trim warm-up",
                "s",
                "Cut from the start of every run. It needs runs with a time series.",
                desk,
                text -> Edits.trim(workbench, Typed.seconds(text)));
        more = Buttons.link("test-settings", "Test…", this::showSettings);
        box = Sidebar.section("Judging", more, margin.node(), trim.node());
    }

    Node node() {
        return box;
    }

    void refresh(Result result) {
        Choices choices = desk.workbench().choices();
        margin.show(choices.marginPercent());
        trim.show(choices.trimSeconds());
        boolean hasSeries = result.runs().stream().anyMatch(use -> use.run().series() != null);
        Boxes.show(trim.node(), hasSeries || choices.trimSeconds() > 0);
        if (settings != null) {
            settings.show(choices);
        }
    }

    private void showSettings() {
        if (settings == null) {
            settings = new TestSettings(desk);
        }
        settings.show(desk.workbench().choices());
        settings.open(desk.sheets());
    }
}

package pgverdict.app.window.export;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import pgverdict.app.window.figures.PostCommands;
import pgverdict.app.window.parts.Boxes;
import pgverdict.app.window.parts.Buttons;
import pgverdict.app.window.parts.Clipboards;
import pgverdict.app.window.parts.Command;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.parts.Marks;
import pgverdict.app.window.parts.Screen;
import pgverdict.app.window.parts.Sheet;
import pgverdict.app.window.parts.Targets;
import pgverdict.app.window.parts.Texts;
import pgverdict.app.window.state.Failures;
import pgverdict.app.window.state.LatestJob;
import pgverdict.app.window.state.Notice;
import pgverdict.app.window.state.Page;
import pgverdict.app.window.words.Mark;

/** Exports a chart or a report, with a live preview and the command line that gives the same. */
public final class ExportSheet {
    private final Desk desk;
    private final ExportPane charts;
    private final ToggleButton report = Boxes.named("export-report", new ToggleButton("Report or table"));
    private final ScrollPane form = Boxes.scrolling(new Region());
    private final BorderPane preview = new BorderPane();
    private final TextField command = Boxes.named("command-line", Boxes.styled(new TextField(), "code"));
    private final Label outcome = Boxes.named("export-outcome", Texts.paragraph(""));
    private final Label saveFirst = Marks.put(Texts.whole("Save the study first", "muted"), Mark.CAUTION);
    private final Button copy;
    private final LatestJob writing;
    private @Nullable ExportPane reports;

    private ExportSheet(Desk desk, ChartExporting chart, boolean asReport) {
        this.desk = desk;
        writing = new LatestJob(desk.threads());
        charts = new ChartExportPane(desk, chart, this::changed);
        copy = Buttons.of("export-copy", "", Feather.COPY, () -> {
            pane().copy(this::tell);
            pane().remember();
        });
        Button save = Boxes.styled(Buttons.of("export-save", "Save…", Feather.DOWNLOAD, this::save), Styles.ACCENT);
        save.disableProperty().bind(writing.pending());
        Node which = Buttons.either(Boxes.named("export-chart", new ToggleButton("Chart")), report, this::changed);
        VBox left = new VBox(12, which, Boxes.growing(form));
        left.setMinWidth(310);
        left.setPrefWidth(310);
        preview.setMinSize(0, 0);
        command.setEditable(false);
        command.setPromptText("No command writes this table with your choices.");
        Button copyCommand = Buttons.icon("copy-command", "Copy the command line", Feather.COPY, () -> {
            Clipboards.putText(command.getText());
            tell(Notice.done("Copied the command line."));
        });
        HBox body = Boxes.growing(new HBox(16, left, Boxes.growing(preview)));
        body.setMinHeight(0);
        VBox content = new VBox(
                12,
                body,
                Boxes.row(8, Texts.naming("Command line", command), Boxes.growing(command), saveFirst, copyCommand));
        Sheet sheet = new Sheet("export-sheet", "Export", 1300, content)
                .tall(860)
                .keepingTyped()
                .withAside(outcome);
        sheet.with(Buttons.of("export-done", "Close", sheet::close), copy, save).focusing(save);
        sheet.onClose(charts::remember);
        report.setSelected(asReport);
        changed();
        desk.sheets().show(sheet);
    }

    public static Command command(Desk desk) {
        return new Command(
                "export",
                "Export…",
                Feather.SHARE,
                "Shortcut+E",
                "What this tab shows, ready for a post or a mail.",
                () -> exportInView(desk));
    }

    /** What the tab shows: its chart, the post, or else a report. */
    private static void exportInView(Desk desk) {
        boolean figure = ChartExporting.selectedFigure(desk).isPresent();
        if (desk.page().get() == Page.FIGURES && !figure) {
            PostCommands.export(desk, "md").action().run();
        } else {
            new ExportSheet(
                    desk,
                    ChartExporting.inView(desk),
                    !figure && desk.front().get().flatMap(Screen::chartInView).isEmpty());
        }
    }

    static void show(Desk desk, ChartExporting chart) {
        new ExportSheet(desk, chart, false);
    }

    private ExportPane pane() {
        if (!report.isSelected()) {
            return charts;
        }
        if (reports == null) {
            reports = new ReportExportPane(desk, this::changed);
        }
        return reports;
    }

    private void changed() {
        form.setContent(pane().form());
        preview.setCenter(pane().preview());
        command.setText(pane().commandLine());
        boolean unsaved = desk.workbench().unsaved().get();
        Boxes.show(saveFirst, (unsaved || desk.workbench().study().get().file() == null) && pane().needsSavedStudy());
        copy.setText(pane().copyVerb());
        Marks.put(outcome, Mark.NONE).setText("");
    }

    private void save() {
        ExportPane pane = pane();
        Targets.choose(desk, "Export", pane.fileName(), this::tell).ifPresent(file -> write(pane, file));
    }

    private void write(ExportPane pane, Path file) {
        writing.start(
                pane.writer(file),
                written -> {
                    pane.remember();
                    tell(Notice.done("Saved " + written));
                },
                failure -> tell(Notice.warning(Failures.describe(failure))));
    }

    private void tell(Notice notice) {
        if (outcome.getScene() == null) {
            desk.tell(notice);
        }
        Marks.put(outcome, notice.kind() == Notice.Kind.DONE ? Mark.FINE : Mark.ERROR)
                .setText(notice.text());
    }
}

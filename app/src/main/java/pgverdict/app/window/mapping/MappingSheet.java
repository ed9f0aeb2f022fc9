package pgverdict.app.window.mapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.RunUse;
import pgverdict.analysis.wording.Figures;
import pgverdict.app.window.parts.Boxes;
import pgverdict.app.window.parts.Buttons;
import pgverdict.app.window.parts.DataTable;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.parts.Sheet;
import pgverdict.app.window.parts.Texts;
import pgverdict.app.window.runs.RunGrid;
import pgverdict.app.window.sources.ProblemList;
import pgverdict.app.window.state.Answer;
import pgverdict.app.window.state.Workbench;
import pgverdict.app.window.words.StudyNames;
import pgverdict.importers.study.Study;

/** Shows how pasted text or the open sources were understood, lets that be mended, and shows the runs that result. */
public final class MappingSheet {
    private final Mapping mapping;
    private final LayoutPane layout;
    private final TablesPane tables;
    private final TextArea text = Boxes.named("pasted-text", Boxes.styled(new TextArea(), "code"));
    private final ToggleButton showText = Boxes.named("show-text", new ToggleButton("Edit the text"));
    private final Label summary = Boxes.named("mapping-summary", Texts.label("", "heading"));
    private final DataTable<RunUse> runs = new DataTable<>("mapped-runs", "Resulting runs", "No runs yet.");
    private final ListView<Problem> problems = ProblemList.create("mapping-problems", null);
    private final BorderPane results = Boxes.growing(new BorderPane());
    private final Button accept;
    private final Sheet sheet;

    private MappingSheet(Desk desk, Mapping mapping, Consumer<Runnable> guard) {
        this.mapping = mapping;
        layout = new LayoutPane(mapping);
        tables = new TablesPane(mapping);
        accept = Boxes.styled(Buttons.of("mapping-accept", "", () -> accept(guard)), Styles.ACCENT);
        prepareText();
        runs.node().setPrefSize(1, 1);
        problems.setPrefSize(380, 120);
        problems.getSelectionModel().selectedItemProperty().addListener((property, before, problem) -> {
            if (problem != null && tables.node().isVisible()) {
                tables.turnTo(problem.source());
                tables.refresh();
            }
        });
        results.setCenter(runs.node());
        results.setMinSize(0, 0);
        results.setPrefHeight(1);
        tables.node().setPrefHeight(70);
        VBox content = new VBox(8, layout.node(), Boxes.growing(text), Boxes.growing(tables.node()), summary, results);
        VBox.setMargin(summary, new Insets(6, 0, 0, 0));
        sheet = new Sheet("mapping", mapping.isPasting() ? "Paste results" : "How it was read", 1240, content)
                .tall(860)
                .withCancel()
                .with(accept)
                .focusing(mapping.isPasting() && mapping.text().isBlank() ? text : accept);
        if (mapping.isPasting()) {
            sheet.withAside(showText, destination(desk));
        } else {
            sheet.withAside(layout.opener());
        }
        Workbench draft = mapping.draft();
        draft.answer().addListener((property, before, answer) -> refresh());
        Stream.of(draft.reading().active(), draft.analysing())
                .forEach(busy -> busy.addListener((property, before, now) -> refreshAccept()));
        sheet.onClose(() -> desk.threads().ui().execute(draft::close));
        refresh();
        desk.sheets().show(sheet);
    }

    /** Runs {@code guard} before the open study is replaced. */
    public static void paste(Desk desk, String text, boolean adding, Consumer<Runnable> guard) {
        Mapping mapping = Mapping.ofPasted(desk.workbench(), desk.threads(), desk.notices(), text, adding);
        new MappingSheet(desk, mapping, guard);
    }

    public static void mend(Desk desk) {
        new MappingSheet(desk, Mapping.ofOpenStudy(desk.workbench(), desk.notices()), Runnable::run);
    }

    private void prepareText() {
        text.setText(mapping.text());
        text.setPrefHeight(70);
        text.setAccessibleText("Pasted text");
        text.setPromptText("Paste a table from a mail, a blog or a spreadsheet, or the output of pgbench.");
        text.textProperty().addListener((property, before, now) -> mapping.setText(now));
        showText.selectedProperty().addListener((property, before, now) -> refresh());
        text.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            // Whoever types wants to see the text, even once it has begun to look like a table.
            if (!event.isShortcutDown()) {
                showText.setSelected(true);
            }
        });
    }

    private Node destination(Desk desk) {
        Study open = desk.workbench().study().get();
        CheckBox add = Boxes.named("paste-adds", new CheckBox("Add to " + StudyNames.of(open)));
        add.setMnemonicParsing(false);
        add.setSelected(mapping.isAdding());
        add.setOnAction(event -> mapping.setAdding(add.isSelected()));
        Boxes.show(add, open.hasSources());
        HBox.setMargin(add, new Insets(0, 0, 0, 8));
        return add;
    }

    private void refresh() {
        Answer answer = mapping.draft().answer().get();
        layout.refresh();
        tables.refresh();
        boolean asText = mapping.isPasting()
                && (showText.isSelected() || mapping.tables().isEmpty());
        Boxes.show(text, asText);
        if (asText) {
            Boxes.show(tables.node(), false);
        }
        showText.setDisable(mapping.tables().isEmpty());
        summary.setText(summary(answer.result()));
        runs.show(RunGrid.asRead(answer));
        problems.getItems().setAll(mapping.problems());
        placeProblems(asText || tables.node().isVisible());
        refreshAccept();
    }

    // Under a table or a text there is only room beside the runs.
    private void placeProblems(boolean beside) {
        Node shown = problems.getItems().isEmpty() ? null : problems;
        BorderPane.setMargin(problems, beside ? new Insets(0, 0, 0, 10) : new Insets(10, 0, 0, 0));
        if (beside) {
            results.setBottom(null);
            results.setRight(shown);
        } else {
            results.setRight(null);
            results.setBottom(shown);
        }
    }

    private void refreshAccept() {
        accept.setText(mapping.isPasting() ? (mapping.isAdding() ? "Add to the study" : "Open") : "Apply");
        boolean wasDisabled = accept.isDisable();
        accept.setDisable(!mapping.canAccept());
        if (wasDisabled && !accept.isDisable() && sheet.lacksFocus()) {
            accept.requestFocus();
        }
    }

    private static String summary(Result result) {
        if (result.runs().isEmpty()) {
            return "No runs";
        }
        List<String> variants = result.variants();
        String runs = Figures.count(result.runs().size(), "run");
        if (variants.size() < 2) {
            return runs + " of one variant";
        }
        String others = variants.size() > 4
                ? Figures.count(variants.size() - 1L, "candidate")
                : String.join(", ", result.candidates());
        return runs + ": " + others + " against " + variants.get(0);
    }

    private void accept(Consumer<Runnable> guard) {
        Runnable apply = () -> {
            mapping.accept();
            sheet.close();
        };
        if (mapping.isAdding()) {
            apply.run();
        } else {
            guard.accept(apply);
        }
    }
}

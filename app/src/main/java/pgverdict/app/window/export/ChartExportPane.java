package pgverdict.app.window.export;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckComboBox;
import org.controlsfx.control.IndexedCheckModel;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Ids;
import pgverdict.app.window.charts.ChartMenu;
import pgverdict.app.window.charts.ChartPlan;
import pgverdict.app.window.charts.Images;
import pgverdict.app.window.parts.Boxes;
import pgverdict.app.window.parts.Buttons;
import pgverdict.app.window.parts.Choice;
import pgverdict.app.window.parts.Clipboards;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.parts.Marks;
import pgverdict.app.window.parts.Texts;
import pgverdict.app.window.state.Failures;
import pgverdict.app.window.state.LatestJob;
import pgverdict.app.window.state.Notice;
import pgverdict.app.window.state.Selection;
import pgverdict.app.window.words.Mark;
import pgverdict.app.window.words.Words;
import pgverdict.importers.study.ChartSettings;
import pgverdict.reports.chart.Chart;
import pgverdict.reports.chart.ChartKind;
import pgverdict.reports.export.ChartExport;
import pgverdict.reports.export.ChartSize;

/** Chooses a chart and its looks, over a preview that is the very picture that will be written. */
final class ChartExportPane implements ExportPane {
    private static final List<String> THEMES = List.of("", "dark", "print");
    private static final List<String> FORMATS = List.of("png", "svg", "pdf");
    private static final String AUTOMATIC = "automatic";

    private final Desk desk;
    private final Runnable changed;
    private final LatestJob drawing;
    private final Choice<ChartKind> kind;
    private final Choice<String> across;
    private final Choice<String> theme;
    private final CheckComboBox<String> metrics;
    private final CheckBox onlySelected = Boxes.named("export-cell", new CheckBox());
    private final Node form;
    private final ImageView picture = Boxes.named("export-preview", new ImageView());
    private final Label trouble = Boxes.named("export-trouble", Texts.paragraph("", "placeholder-text"));
    private final StackPane preview = Boxes.styled(new StackPane(picture, trouble), "preview");
    private final Label warning = Marks.put(Texts.paragraph("", "small"), Mark.CAUTION);
    private final Hyperlink altText =
            Buttons.link("copy-alt-text", "Copy its alt text", () -> Clipboards.putText(picture.getAccessibleText()));
    private ChartExporting chart;
    private String format = FORMATS.get(0);

    ChartExportPane(Desk desk, ChartExporting first, Runnable changed) {
        this.desk = desk;
        this.changed = changed;
        chart = first;
        drawing = new LatestJob(desk.threads());
        kind = new Choice<>("export-kind", ChartMenu::name, this::pickKind);
        across = new Choice<>(
                "export-x",
                ChartMenu::axisName,
                label -> set(chart.with(chart.plan().across(label))));
        theme = new Choice<>("export-theme", id -> id.isEmpty() ? "light" : id, id -> set(ChartSettings.Key.THEME, id));
        Choice<String> formats = new Choice<>("export-format", id -> id.toUpperCase(Locale.ROOT), id -> {
            format = id;
            changed.run();
        });
        formats.show(FORMATS, format);
        metrics = metrics();
        Optional<Selection> selected = desk.workbench().selection().get();
        onlySelected.setMnemonicParsing(false);
        onlySelected.setText("Only " + selected.map(desk.answer()::describe).orElse(""));
        onlySelected.setOnAction(
                event -> set(chart.with(chart.plan().about(onlySelected.isSelected() ? selected.orElse(null) : null))));
        form = new Form()
                .row("Kind", kind.node())
                .row("Metrics", metrics)
                .row("X axis", across.node())
                .row("Title", field(ChartSettings.Key.TITLE, "states the finding"))
                .row("Subtitle", field(ChartSettings.Key.SUBTITLE, AUTOMATIC))
                .row("Range", field(ChartSettings.Key.RANGE, "automatic, or as 95:105"))
                .row("Theme", theme.node())
                .row("Size", sizes())
                .row("Format", formats.node())
                .wide(new VBox(8, onlySelected, altText, warning))
                .node();
        picture.setPreserveRatio(true);
        picture.fitWidthProperty().bind(preview.widthProperty().subtract(24));
        picture.fitHeightProperty().bind(preview.heightProperty().subtract(24));
        Boxes.show(warning, false);
        preview.setMinSize(0, 0);
        preview.setPrefSize(1, 1);
        show();
    }

    @Override
    public Node form() {
        return form;
    }

    @Override
    public Node preview() {
        return preview;
    }

    @Override
    public String fileName() {
        return Ids.of(chart.plan().kind()) + "." + format;
    }

    @Override
    public String commandLine() {
        return chart.commandLine(fileName());
    }

    @Override
    public String copyVerb() {
        return "Copy image";
    }

    @Override
    public void copy(Consumer<Notice> tell) {
        Copying.chart(desk, chart, tell);
    }

    @Override
    public LatestJob.Work<Path> writer(Path file) {
        ChartExporting now = chart;
        return cancelled -> {
            ChartExport.write(now.chart(), file, now.size());
            return file;
        };
    }

    @Override
    public void remember() {
        desk.workbench().change("change chart settings", study -> study.withChart(chart.remembered(study.chart())));
    }

    private CheckComboBox<String> metrics() {
        Map<String, String> titles = new LinkedHashMap<>();
        chart.result().metrics().forEach(metric -> titles.put(metric.name(), Words.heading(metric)));
        CheckComboBox<String> box = new CheckComboBox<>(FXCollections.observableArrayList(titles.keySet()));
        box.setId("export-metrics");
        box.setConverter(Choice.naming(name -> titles.getOrDefault(name, name)));
        IndexedCheckModel<String> ticks = box.getCheckModel();
        chart.plan().metrics().stream().filter(titles::containsKey).forEach(ticks::check);
        ticks.getCheckedItems().addListener((InvalidationListener) list -> set(chart.with(chart.plan()
                .withMetrics(titles.keySet().stream().filter(ticks::isChecked).toList()))));
        return box;
    }

    private ComboBox<String> sizes() {
        ComboBox<String> box = Boxes.named("export-size", new ComboBox<>());
        box.getItems().addAll(AUTOMATIC, "blog", "slide", "1200x800");
        box.setEditable(true);
        box.setValue(chart.study().chart().get(ChartSettings.Key.SIZE).orElse(AUTOMATIC));
        box.getEditor()
                .textProperty()
                .addListener(
                        (property, before, size) -> set(ChartSettings.Key.SIZE, size.equals(AUTOMATIC) ? "" : size));
        return box;
    }

    private TextField field(ChartSettings.Key key, String prompt) {
        TextField field = Boxes.named("export-" + key.id(), new TextField(chart.setting(key)));
        field.setPromptText(prompt);
        field.textProperty().addListener((property, before, text) -> set(key, text));
        return field;
    }

    private void pickKind(ChartKind picked) {
        Selection only = ChartMenu.followsRuns(picked)
                ? desk.workbench().selection().get().orElse(null)
                : null;
        set(chart.with(chart.plan().withKind(picked).about(only).during(null)));
    }

    private void set(ChartSettings.Key key, String value) {
        set(chart.with(key, value));
    }

    private void set(ChartExporting next) {
        chart = next;
        show();
        changed.run();
    }

    private void show() {
        ChartPlan plan = chart.plan();
        kind.show(desk.answer().chartKinds(), plan.kind());
        List<String> axes = ChartMenu.axes(chart.result(), plan.kind());
        across.show(axes, axes.contains(plan.x()) ? plan.x() : "");
        across.node().setDisable(axes.size() <= 2);
        String themeId = chart.setting(ChartSettings.Key.THEME);
        theme.show(THEMES, THEMES.contains(themeId) ? themeId : "");
        onlySelected.setSelected(plan.only() != null);
        Boxes.show(
                onlySelected,
                ChartMenu.followsRuns(plan.kind())
                        && !chart.result().cellLabels().isEmpty());
        ChartExporting now = chart;
        drawing.start(
                cancelled -> Preview.of(now),
                this::present,
                failure -> present(new Preview(null, Failures.describe(failure), "")));
    }

    private void present(Preview drawn) {
        picture.setImage(drawn.image());
        picture.setAccessibleText(drawn.words());
        Texts.setOrHide(trouble, drawn.image() == null ? drawn.words() : "");
        Texts.setOrHide(warning, drawn.warning());
        altText.setDisable(drawn.image() == null);
    }

    /** The picture and its alt text; or no picture, and the reason. */
    private record Preview(@Nullable Image image, String words, String warning) {
        static Preview of(ChartExporting export) {
            Chart chart = export.chart();
            ChartSize size = export.size();
            // No finer than a screen can show, however large the export.
            double scale = Math.max(0.25, Math.min(size.scale(), 2000.0 / Math.max(size.width(), size.height())));
            return new Preview(
                    Images.of(ChartExport.image(chart, size.withScale(scale))),
                    chart.altText(),
                    ChartExport.warning(chart, size).orElse(""));
        }
    }
}

package pgverdict.app.window.parts;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Shape;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.result.Sample;
import pgverdict.analysis.wording.Figures;
import pgverdict.app.window.words.Mark;
import pgverdict.app.window.words.Side;

/** Every run of a cell as a dot, a row for each side, on one scale. A tick marks each side's mean. */
public final class DotPlot {
    private static final double ROW = 36;
    private static final double RADIUS = 4.5;
    private static final int MAX_DOTS = 400;

    private final Pane pane = new Pane();
    /** One for all dots: each tooltip is a window, and slow to make. */
    private final Tooltip tooltip = Texts.tooltip("");

    private final Consumer<String> picked;
    private List<Side> sides = List.of();
    private Metric metric = Metrics.named(Metrics.TPS);
    private String selectedRun = "";

    /** Tells {@code picked} the id of a run that is clicked. */
    public DotPlot(String id, Consumer<String> picked) {
        this.picked = picked;
        pane.setId(id);
        pane.getStyleClass().add("dot-plot");
        pane.setMinWidth(0);
        pane.setPrefWidth(1);
        pane.widthProperty().addListener(property -> draw());
    }

    public Node node() {
        return pane;
    }

    public void show(List<Side> nextSides, Metric nextMetric, String runId) {
        sides = nextSides;
        metric = nextMetric;
        selectedRun = runId;
        Boxes.show(pane, sides.stream().anyMatch(side -> !side.dots().isEmpty()));
        pane.setMinHeight(sides.size() * ROW + 16);
        pane.setPrefHeight(pane.getMinHeight());
        pane.setAccessibleText(sides.stream().map(side -> side.caption(metric)).collect(Collectors.joining("; ")));
        draw();
    }

    private void draw() {
        pane.getChildren().clear();
        DoubleSummaryStatistics range = sides.stream()
                .flatMap(side -> side.dots().stream())
                .mapToDouble(Side.Dot::value)
                .summaryStatistics();
        double width = pane.getWidth();
        if (range.getCount() == 0 || width <= 0) {
            return;
        }
        double span = range.getMax() - range.getMin();
        DoubleUnaryOperator place = value -> 8 + (width - 16) * (span > 0 ? (value - range.getMin()) / span : 0.5);
        for (int row = 0; row < sides.size(); row++) {
            drawSide(sides.get(row), row * ROW, place);
        }
        HBox axis = span > 0
                ? Boxes.row(0, tick(range.getMin()), Boxes.spring(), tick(range.getMax()))
                : Boxes.row(0, Boxes.spring(), tick(range.getMin()), Boxes.spring());
        axis.setPrefWidth(width);
        axis.relocate(0, sides.size() * ROW);
        pane.getChildren().add(axis);
    }

    private Label tick(double value) {
        return Texts.label(Figures.value(value, metric), "muted", "small");
    }

    private void drawSide(Side side, double top, DoubleUnaryOperator place) {
        Label caption = Texts.label(side.caption(metric), "small");
        caption.setMaxWidth(pane.getWidth());
        caption.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        caption.relocate(0, top);
        double y = top + 25.5;
        pane.getChildren().addAll(caption, Boxes.styled(new Line(1, y, pane.getWidth() - 1, y), "track"));
        Sample sample = side.sample();
        if (sample != null && sample.n() > 1) {
            double x = place.applyAsDouble(sample.mean());
            pane.getChildren().add(Boxes.styled(new Line(x, y - 8, x, y + 8), "mean"));
        }
        // Beyond a few hundred, dots only cover each other; the doubtful ones are always drawn.
        int step = 1 + side.dots().size() / MAX_DOTS;
        for (int index = 0; index < side.dots().size(); index++) {
            Side.Dot dot = side.dots().get(index);
            if (index % step == 0 || dot.mark() != Mark.NONE) {
                pane.getChildren().add(shape(side, dot, place.applyAsDouble(dot.value()), y));
            }
        }
    }

    private Node shape(Side side, Side.Dot dot, double x, double y) {
        Shape shape = dot.mark() == Mark.SUSPICIOUS
                ? new Polygon(x, y - 7, x + 6.5, y + 5, x - 6.5, y + 5)
                : new Circle(x, y, RADIUS);
        shape.getStyleClass()
                .addAll(
                        "dot",
                        side.baseline() ? "baseline" : "candidate",
                        dot.mark().styleClass());
        if (dot.runId().equals(selectedRun)) {
            shape.getStyleClass().add("picked");
        }
        shape.setOnMouseClicked(event -> picked.accept(dot.runId()));
        shape.setOnMouseEntered(
                event -> tooltip.setText(Figures.value(dot.value(), metric) + "\n" + dot.description()));
        Tooltip.install(shape, tooltip);
        return shape;
    }
}

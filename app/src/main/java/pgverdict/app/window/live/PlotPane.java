package pgverdict.app.window.live;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import javafx.scene.Node;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import pgverdict.app.window.parts.Choice;
import pgverdict.app.window.parts.Texts;
import pgverdict.styles.Theme;
import pgverdict.styles.Tone;

/** Draws a {@link Plot}, or says why there is none yet. */
final class PlotPane {
    private final NumberAxis across = new NumberAxis(0, 1, 1);
    private final NumberAxis up = new NumberAxis(0, 1, 1);
    private final LineChart<Number, Number> chart = new LineChart<>(across, up);
    private final Label empty = Texts.paragraph("", "muted", "placeholder-text");
    private final StackPane root = new StackPane(chart, empty);
    private List<Object> drawn = List.of();

    PlotPane(String id, String xTitle, DoubleFunction<String> xText, DoubleFunction<String> yText) {
        across.setLabel(xTitle);
        prepare(across, xText);
        prepare(up, yText);
        chart.setId(id);
        chart.getStyleClass().add("live-chart");
        chart.setAnimated(false);
        chart.setLegendVisible(false);
        chart.setCreateSymbols(false);
        chart.setVerticalGridLinesVisible(false);
        chart.setHorizontalZeroLineVisible(false);
        chart.setVerticalZeroLineVisible(false);
        chart.setAxisSortingPolicy(LineChart.SortingPolicy.NONE);
        chart.setMinSize(0, 0);
        root.setMinSize(0, 110);
        root.setPrefSize(1, 110);
    }

    static String colour(Theme theme, int side) {
        return (side <= 0 ? theme.color(Tone.BASELINE) : theme.series(side - 1)).css();
    }

    Node node() {
        return root;
    }

    void show(Optional<Plot> plot, Theme theme, String whenEmpty) {
        Optional<Plot> filled = plot.filter(one -> !one.lines().isEmpty());
        chart.setVisible(filled.isPresent());
        empty.setVisible(filled.isEmpty());
        empty.setText(whenEmpty);
        if (filled.isPresent() && !drawn.equals(List.of(filled.get(), theme))) {
            drawn = List.of(filled.get(), theme);
            draw(filled.get(), theme);
        }
    }

    private void draw(Plot plot, Theme theme) {
        scale(across, plot.x());
        scale(up, plot.y());
        chart.getData().clear();
        for (Plot.Line line : plot.lines()) {
            String colour = colour(theme, line.side());
            XYChart.Series<Number, Number> series = new XYChart.Series<>();
            for (Plot.Point point : line.points()) {
                XYChart.Data<Number, Number> data = new XYChart.Data<>(point.x(), point.y());
                if (line.style() == Plot.Style.DOTS || line.points().size() == 1) {
                    data.setNode(dot(line.style(), colour));
                }
                series.getData().add(data);
            }
            chart.getData().add(series);
            series.getNode().setStyle("-fx-stroke: " + colour + "; " + look(line.style()));
        }
    }

    private static Node dot(Plot.Style style, String colour) {
        Region dot = new Region();
        dot.setStyle("-fx-background-color: " + colour + "; -fx-background-radius: 5; -fx-padding: "
                + (style == Plot.Style.DOTS ? "4.5;" : "2;")
                + (style == Plot.Style.FAINT ? " -fx-opacity: 0.35;" : ""));
        return dot;
    }

    private static String look(Plot.Style style) {
        return switch (style) {
            case SOLID -> "-fx-stroke-width: 2;";
            case FAINT -> "-fx-stroke-width: 2; -fx-opacity: 0.35;";
            case DOTS -> "-fx-opacity: 0;";
            case REFERENCE -> "-fx-stroke-width: 1; -fx-stroke-dash-array: 4 4;";
        };
    }

    private static void scale(NumberAxis axis, Plot.Scale scale) {
        axis.setLowerBound(scale.from());
        axis.setUpperBound(scale.to());
        axis.setTickUnit(scale.step());
    }

    private static void prepare(NumberAxis axis, DoubleFunction<String> text) {
        axis.setMinorTickVisible(false);
        axis.setTickMarkVisible(false);
        axis.setTickLabelFormatter(Choice.naming(value -> text.apply(value.doubleValue())));
    }
}

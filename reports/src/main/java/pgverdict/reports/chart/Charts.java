package pgverdict.reports.chart;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import pgverdict.analysis.result.Result;

/** Makes charts from a result. */
public final class Charts {
    private Charts() {}

    /**
     * The chart that a request describes.
     *
     * @throws CannotDrawException saying what is missing, and which kinds would work
     */
    public static Chart of(Result result, ChartRequest request) {
        ChartData data = new ChartData(result, request);
        Optional<String> lack = Needs.lack(request.kind(), data);
        if (lack.isPresent()) {
            throw new CannotDrawException(refusal(result, request, lack.get()));
        }
        Figure figure = switch (request.kind()) {
            case RATIO -> new RatioChart(data).figure();
            case FOREST -> new ForestChart(data, data.compared()).figure();
            case VALUES -> new ValuesChart(data).figure();
            case RUNS -> new RunsChart(data).figure();
            case TIMELINE -> new TimelineChart(data).figure();
            case LATENCY -> new LatencyChart(data).figure();
            case LADDER -> new LadderChart(data).figure();
            case HEATMAP -> new HeatmapChart(data).figure();
        };
        return new Chart(figure, request);
    }

    /** The kinds that can be drawn with no further choice. */
    public static List<ChartKind> kindsThatFit(Result result) {
        return kindsThatFit(result, ChartRequest.builder().build());
    }

    private static List<ChartKind> kindsThatFit(Result result, ChartRequest request) {
        ChartData data = new ChartData(result, request);
        return Arrays.stream(ChartKind.values())
                .filter(kind -> Needs.lack(kind, data).isEmpty())
                .toList();
    }

    private static String refusal(Result result, ChartRequest request, String lack) {
        List<String> others =
                kindsThatFit(result, request).stream().map(ChartKind::id).toList();
        return "A " + request.kind().id() + " chart needs " + lack + ". "
                + (others.isEmpty()
                        ? "No kind of chart can be drawn from this data."
                        : "Kinds that would work: " + String.join(", ", others) + ".");
    }
}

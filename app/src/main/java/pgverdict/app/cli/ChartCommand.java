package pgverdict.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Ids;
import pgverdict.analysis.result.Result;
import pgverdict.importers.study.ChartSettings;
import pgverdict.importers.study.Study;
import pgverdict.reports.chart.CannotDrawException;
import pgverdict.reports.chart.ChartKind;
import pgverdict.reports.chart.ChartRequest;
import pgverdict.reports.chart.Charts;
import pgverdict.reports.export.ChartExport;
import pgverdict.reports.export.ChartSize;
import pgverdict.styles.Theme;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "chart", description = "Draw a chart as PNG, SVG or PDF.")
final class ChartCommand implements Callable<Integer> {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Ends in .png, .svg or .pdf.")
    Path output = Path.of("");

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "ratio (default), forest, values, runs, timeline, latency, ladder or heatmap.")
    @Nullable
    String kind;

    @Option(names = "--x", paramLabel = "LABEL", description = "The label along the x axis.")
    @Nullable
    String x;

    @Option(names = "--theme", paramLabel = "THEME", description = "light (default), dark or print.")
    @Nullable
    String theme;

    @Option(names = "--size", paramLabel = "SIZE", description = "blog, slide, or pixels as in 1200x700.")
    @Nullable
    String size;

    @Option(names = "--title", paramLabel = "TEXT", description = "In place of the finding.")
    @Nullable
    String title;

    @Mixin
    ChoiceOptions choices = new ChoiceOptions();

    @Mixin
    SourceOptions sources = new SourceOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    private final Console console;

    ChartCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Study study = sources.study(console);
        ChartSettings saved = study.chart();
        ChartRequest.Builder request = ChartRequest.builder()
                .kind(constant(
                        ChartKind.class,
                        "--kind",
                        setting(kind, saved, ChartSettings.Key.KIND).orElse("ratio")))
                .theme(constant(
                        Theme.class,
                        "--theme",
                        setting(theme, saved, ChartSettings.Key.THEME).orElse("light")))
                .x(setting(x, saved, ChartSettings.Key.X).orElse(null))
                .title(setting(title, saved, ChartSettings.Key.TITLE).orElse(null));
        ChartSize pixels = size(setting(size, saved, ChartSettings.Key.SIZE).orElse("auto"));
        Optional<Analysed> analysed = Analysed.of(study, sources, choices, console);
        if (analysed.isEmpty()) {
            return ExitCode.UNUSABLE;
        }
        Result result = analysed.get().result();
        try {
            ChartExport.write(
                    Charts.of(
                            result, request.metrics(result.choices().metrics()).build()),
                    output,
                    pixels);
        } catch (CannotDrawException unfit) {
            throw new Refusal(String.valueOf(unfit.getMessage()));
        }
        console.tell("Wrote " + output);
        return ExitCode.DONE;
    }

    private static Optional<String> setting(@Nullable String flag, ChartSettings saved, ChartSettings.Key key) {
        return Optional.ofNullable(flag).or(() -> saved.get(key));
    }

    private static ChartSize size(String text) {
        try {
            return ChartSize.parse(text);
        } catch (IllegalArgumentException wrong) {
            throw new Refusal(String.valueOf(wrong.getMessage()));
        }
    }

    private static <E extends Enum<E>> E constant(Class<E> type, String flag, String id) {
        return Ids.parse(type, id)
                .orElseThrow(() -> new Refusal(flag + ": '" + id + "' is none of "
                        + Arrays.stream(type.getEnumConstants()).map(Ids::of).collect(Collectors.joining(", "))));
    }
}

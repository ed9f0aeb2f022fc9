package pgverdict.app.cli;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Ids;
import pgverdict.reports.chart.ChartKind;
import pgverdict.reports.chart.FigureSpec;
import pgverdict.styles.Theme;
import picocli.CommandLine.Option;

/** The flags that {@code chart} and {@code report} share. Each overrides the study's setting. */
final class LookOptions {
    @Option(names = "--x", paramLabel = "LABEL", description = "The label along the x axis.")
    @Nullable
    String x;

    @Option(names = "--theme", paramLabel = "THEME", description = "light (default), dark or print.")
    @Nullable
    String theme;

    static ChartKind kind(String id) {
        return constant(ChartKind.class, "--kind", id);
    }

    /** The figure with these flags laid over it. */
    FigureSpec over(FigureSpec saved) {
        return saved.with()
                .x(x == null ? saved.x() : x)
                .theme(theme == null ? saved.theme() : theme(theme))
                .build();
    }

    static Theme theme(String id) {
        return constant(Theme.class, "--theme", id);
    }

    private static <E extends Enum<E>> E constant(Class<E> type, String flag, String id) {
        return Ids.parse(type, id)
                .orElseThrow(() -> new Refusal(flag + ": '" + id + "' is none of "
                        + Arrays.stream(type.getEnumConstants()).map(Ids::of).collect(Collectors.joining(", "))));
    }
}

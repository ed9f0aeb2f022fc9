package pgverdict.app.window.export;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.feather.Feather;
import pgverdict.analysis.result.Result;
import pgverdict.app.window.charts.Images;
import pgverdict.app.window.figures.PostCommands;
import pgverdict.app.window.parts.Buttons;
import pgverdict.app.window.parts.Clipboards;
import pgverdict.app.window.parts.Command;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.state.LatestJob;
import pgverdict.app.window.state.Notice;
import pgverdict.reports.chart.FigureSpec;
import pgverdict.reports.export.ChartExport;

/** Puts charts and tables on the clipboard. They are made off the UI thread. */
public final class Copying {
    private Copying() {}

    public static List<Command> commands(Desk desk) {
        Command chart = new Command(
                "copy-chart",
                "Copy chart as image",
                Feather.IMAGE,
                "Shortcut+Shift+C",
                "The chart in view, with title and footnote.",
                () -> chart(desk, ChartExporting.inView(desk), desk::tell));
        return Stream.concat(Stream.of(chart), tableCommands(desk).stream()).toList();
    }

    public static MenuItem[] tableItems(Desk desk) {
        return tableCommands(desk).stream()
                .map(command -> Buttons.item(command.text(), command.action()))
                .toArray(MenuItem[]::new);
    }

    public static MenuItem[] chartItems(Desk desk, Supplier<FigureSpec> plan) {
        return new MenuItem[] {
            Buttons.item("Add to figures", () -> PostCommands.add(desk, plan.get())),
            Buttons.item("Copy as image", () -> chart(desk, ChartExporting.of(desk, plan.get()), desk::tell)),
            Buttons.item("Export…", () -> ExportSheet.show(desk, ChartExporting.of(desk, plan.get())))
        };
    }

    static void chart(Desk desk, ChartExporting chart, Consumer<Notice> tell) {
        new LatestJob(desk.threads())
                .start(
                        cancelled -> Images.of(ChartExport.image(chart.chart(), chart.size())),
                        image -> {
                            Clipboards.putImage(image);
                            tell.accept(Notice.done("Copied the chart as an image."));
                        },
                        failure -> tell.accept(Notice.failure("The chart cannot be copied", failure)));
    }

    static void text(Desk desk, ReportKind kind, Consumer<Notice> tell) {
        Result result = desk.answer().result();
        new LatestJob(desk.threads())
                .start(
                        cancelled -> kind.text(result),
                        text -> {
                            Clipboards.putText(text);
                            tell.accept(Notice.done("Copied: " + kind.title() + "."));
                        },
                        failure -> tell.accept(Notice.failure("The table cannot be copied", failure)));
    }

    private static List<Command> tableCommands(Desk desk) {
        return List.of(
                table(desk, "copy-markdown", "Markdown", "Shortcut+Shift+M", ReportKind.MARKDOWN),
                table(desk, "copy-mail", "mail reply", "Shortcut+Shift+T", ReportKind.MAIL),
                table(desk, "copy-csv", "CSV", "", ReportKind.COMPARISONS));
    }

    private static Command table(Desk desk, String id, String as, String shortcut, ReportKind kind) {
        return new Command(
                id, "Copy table as " + as, Feather.COPY, shortcut, kind.help(), () -> text(desk, kind, desk::tell));
    }
}

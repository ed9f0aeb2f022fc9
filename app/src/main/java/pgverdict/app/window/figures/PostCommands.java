package pgverdict.app.window.figures;

import java.nio.file.Path;
import org.kordamp.ikonli.feather.Feather;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.wording.Figures;
import pgverdict.app.window.parts.Command;
import pgverdict.app.window.parts.Desk;
import pgverdict.app.window.parts.Targets;
import pgverdict.app.window.state.Failures;
import pgverdict.app.window.state.LatestJob;
import pgverdict.app.window.state.Notice;
import pgverdict.app.window.state.Page;
import pgverdict.reports.chart.FigureSpec;
import pgverdict.reports.text.PostExport;
import pgverdict.study.StaleChoices;
import pgverdict.study.Study;

/** Adding to the post and exporting it, from anywhere in the window. */
public final class PostCommands {
    private PostCommands() {}

    public static Command addChart(Desk desk) {
        return new Command(
                "add-figure",
                "Add to figures",
                Feather.PLUS,
                "Shortcut+Shift+F",
                "Keeps this chart in the study, to be titled and published.",
                () -> add(desk, desk.chartInView()));
    }

    public static void add(Desk desk, FigureSpec spec) {
        desk.item().set(new PostEdits(desk.workbench()).addFigure(spec));
        desk.page().set(Page.FIGURES);
    }

    /** The extension is "md" or "html". */
    public static Command export(Desk desk, String extension) {
        boolean markdown = extension.equals("md");
        return new Command(
                "post-" + extension,
                markdown ? "Export post as Markdown…" : "Export post as HTML…",
                Feather.FILE_TEXT,
                markdown ? "Shortcut+Shift+E" : "",
                "",
                () -> {
                    Targets.choose(desk, "Export the post", "post." + extension, desk::tell)
                            .ifPresent(file -> write(desk, file));
                });
    }

    // Analysed afresh, as the command does, so that the metric in view has no part in it.
    private static void write(Desk desk, Path file) {
        Study study = desk.workbench().validStudy();
        Dataset dataset = desk.workbench().loaded().orElseThrow().opened().dataset();
        new LatestJob(desk.threads())
                .start(
                        cancelled -> PostExport.write(
                                dataset, StaleChoices.analyse(dataset, study.choices()), study.post(), file),
                        written -> {
                            int images = written.files().size() - 1;
                            String saved = "Saved " + file
                                    + (images == 0 ? "." : ", with " + Figures.count(images, "image") + " beside it.");
                            desk.tell(
                                    written.warnings().isEmpty()
                                            ? Notice.done(saved)
                                            : Notice.warning(saved + " " + String.join(" ", written.warnings())));
                        },
                        failure -> desk.tell(Notice.warning(Failures.describe(failure))));
    }
}

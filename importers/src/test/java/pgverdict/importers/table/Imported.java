package pgverdict.importers.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.StatedRatio;
import pgverdict.analysis.model.Status;
import pgverdict.importers.format.InputFile;
import pgverdict.importers.format.Progress;
import pgverdict.importers.format.Reading;
import pgverdict.importers.input.InputFiles;

/** What the table format makes of some files, in forms that are easy to assert on. */
record Imported(Dataset dataset, List<UnderstoodTable> tables) {
    static Imported text(String text) {
        return text(text, TableOptions.NONE);
    }

    static Imported text(String text, TableOptions options) {
        return files(options, InputFiles.ofText("results.txt", text));
    }

    static TableOptions columns(String line) {
        return new TableOptions(ColumnsLine.parse(line), null, Map.of());
    }

    static Imported files(TableOptions options, InputFile... files) {
        List<UnderstoodTable> tables = new ArrayList<>();
        TableFormat format = new TableFormat(options, tables::add);
        List<InputFile> recognised = new ArrayList<>();
        try {
            for (InputFile file : files) {
                if (format.recognises(file)) {
                    recognised.add(file);
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        Reading reading = new Reading(Progress.NONE, 0);
        format.read(recognised, reading);
        return new Imported(reading.dataset(), tables);
    }

    /** Each run as "clients=8 variant=master: tps=100", with labels and metrics in alphabetical order. */
    List<String> runs() {
        return dataset.runs().stream().map(Imported::describe).toList();
    }

    /** Each ratio as "tps patched/master +4%", with "wrong" after it if its figures disagree. */
    List<String> ratios() {
        return dataset.statedRatios().stream()
                .map(ratio -> ratio.metric() + " " + variant(ratio.candidate()) + "/" + variant(ratio.baseline()) + " "
                        + ratio.printed() + (agrees(ratio) ? "" : " wrong"))
                .toList();
    }

    List<String> problems() {
        return dataset.problems().stream()
                .map(problem -> problem.kind().id() + " " + problem.source().line() + ": " + problem.message())
                .toList();
    }

    List<Problem> errors() {
        return dataset.problems().stream()
                .filter(problem -> problem.kind() == Problem.Kind.ERROR)
                .toList();
    }

    private String variant(StatedRatio.Side side) {
        return dataset.runs().stream()
                .filter(run -> side.runIds().contains(run.id()))
                .map(run -> run.labels().get("variant"))
                .distinct()
                .collect(Collectors.joining("+"));
    }

    private static boolean agrees(StatedRatio ratio) {
        Measurement base = ratio.baseline().figure();
        Measurement other = ratio.candidate().figure();
        return (other.value() - other.step() / 2) / (base.value() + base.step() / 2) <= ratio.high()
                && (other.value() + other.step() / 2) / (base.value() - base.step() / 2) >= ratio.low();
    }

    private static String describe(Run run) {
        String labels = new TreeMap<>(run.labels())
                .entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
        String metrics = new TreeMap<>(run.metrics())
                .entrySet().stream()
                        .map(metric -> metric.getKey() + "=" + describe(metric.getValue()))
                        .collect(Collectors.joining(" "));
        return (labels + (run.status() == Status.OK ? "" : " " + run.status().id()) + ": " + metrics).strip();
    }

    private static String describe(Measurement value) {
        Measurement.Summary summary = value.summary();
        if (summary == null) {
            return number(value.value());
        }
        String sd = summary.sd() == null ? "?" : number(summary.sd());
        return number(value.value()) + "(sd " + sd + ", n " + (summary.n() == null ? "?" : summary.n()) + ")";
    }

    static String number(double value) {
        return new BigDecimal(value)
                .round(new MathContext(12))
                .stripTrailingZeros()
                .toPlainString();
    }
}

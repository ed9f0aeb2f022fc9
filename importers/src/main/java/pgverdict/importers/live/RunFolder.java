package pgverdict.importers.live;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Measurement;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.RunBuilder;
import pgverdict.analysis.model.Source;
import pgverdict.analysis.model.Status;
import pgverdict.importers.format.InputFile;

/**
 * One run's folder: its record, and what the load tool wrote.
 *
 * @param path with its closing slash
 * @param context the details that the manifest gives its variant
 */
record RunFolder(String path, RunRecord record, List<InputFile> toolFiles, Map<String, String> context) {
    /** The tool's formats give the figures. The labels come from the record alone. */
    Dataset read(Function<List<InputFile>, Dataset> formats) {
        Dataset read = formats.apply(toolFiles);
        boolean aborted = !record.abortReason().isEmpty();
        // The reason for an abort also explains any output that breaks off.
        List<Problem> problems = new ArrayList<>(read.problems().stream()
                .filter(problem -> !aborted && problem.kind() != Problem.Kind.SKIPPED)
                .toList());
        List<Run> results = read.runs().stream()
                .filter(run -> run.status() != Status.WARM_UP)
                .toList();
        if (results.isEmpty()) {
            RunBuilder run = described(Run.builder(recordSource().path(), firstSource()));
            String reason =
                    aborted ? record.abortReason() : "the load tool's output holds no result that pgverdict can read";
            return new Dataset(
                    List.of(run.status(Status.ABORTED)
                            .detail(Details.ABORT_REASON, reason)
                            .build()),
                    problems,
                    List.of(),
                    null);
        }
        if (results.size() > 1) {
            problems.add(
                    Problem.note(
                            recordSource(),
                            "The load tool gave " + results.size()
                                    + " results in this run. The server's counters cover them all, so none gets WAL or cache figures."));
        }
        List<Run> runs = new ArrayList<>();
        for (Run result : results) {
            RunBuilder run = described(result.toBuilder());
            if (aborted) {
                run.status(Status.ABORTED).detail(Details.ABORT_REASON, record.abortReason());
            } else if (results.size() == 1) {
                addCounters(result, run);
            }
            runs.add(run.build());
        }
        return new Dataset(runs, problems, List.of(), null);
    }

    Source recordSource() {
        return Source.wholeFile(path + RunRecord.FILE_NAME);
    }

    private Source firstSource() {
        return toolFiles.stream()
                .map(InputFile::name)
                .filter((path + RunRecord.OUTPUT_FILE)::equals)
                .map(Source::wholeFile)
                .findFirst()
                .orElse(recordSource());
    }

    private RunBuilder described(RunBuilder run) {
        run.labels(record.labels()).source(recordSource()).placeInLog(0);
        record.details().forEach(run::detail);
        context.forEach(run::detail);
        return run;
    }

    private void addCounters(Run result, RunBuilder run) {
        Map<String, Long> counters = new LinkedHashMap<>(record.counters());
        Long wal = counters.remove(RunRecord.WAL_BYTES);
        if (wal != null) {
            run.metric(Metrics.WAL_BYTES, Measurement.exact((double) wal));
        }
        Long images = counters.get(RunRecord.WAL_FPI);
        double transactions = result.value(Metrics.TRANSACTIONS).orElse(0);
        if (images != null && transactions > 0) {
            run.metric(Metrics.WAL_FPI_PER_TXN, Measurement.rounded(images / transactions, 1 / transactions));
        }
        Long hits = counters.get(RunRecord.BLOCKS_HIT);
        Long reads = counters.get(RunRecord.BLOCKS_READ);
        if (hits != null && reads != null && hits + reads > 0) {
            run.metric(
                    Metrics.CACHE_HIT_PCT, Measurement.rounded(100.0 * hits / (hits + reads), 100.0 / (hits + reads)));
        }
        counters.forEach((name, value) -> run.detail(name, value.toString()));
    }
}

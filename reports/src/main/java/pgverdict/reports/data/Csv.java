package pgverdict.reports.data;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Dataset;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Status;
import pgverdict.analysis.result.Baseline;
import pgverdict.analysis.result.Result;
import pgverdict.analysis.result.RunUse;

/** Tables for spreadsheets and scripts, with every digit. Importing one gives the same ratios. */
public final class Csv {
    private Csv() {}

    /** The runs as they were read. */
    public static String runs(Dataset dataset) {
        List<RunsCsv.Row> rows = dataset.runs().stream()
                .map(run -> new RunsCsv.Row(run, run.status().id()))
                .toList();
        return new RunsCsv(rows, baselineNamedBy(dataset)).print();
    }

    /** The runs after renames and the trim. A run that was not compared has the reason as its status. */
    public static String runs(Result result) {
        List<RunsCsv.Row> rows = result.runs().stream()
                .map(use -> new RunsCsv.Row(
                        use.run(),
                        use.use() == RunUse.Use.COMPARED
                                ? Status.OK.id()
                                : use.use().id()))
                .toList();
        Baseline baseline = result.baseline();
        return new RunsCsv(rows, baseline != null && result.by().equals(Labels.VARIANT) ? baseline.value() : "")
                .print();
    }

    /** A row for each comparison, and for each group that is in none. */
    public static String comparisons(Result result) {
        return new ComparisonsCsv(result).print();
    }

    // A source's own ratios do not travel with the runs, so the baseline that they imply must.
    private static String baselineNamedBy(Dataset dataset) {
        if (dataset.declaredBaseline() != null) {
            return dataset.declaredBaseline();
        }
        Set<String> ids = dataset.statedRatios().stream()
                .flatMap(stated -> stated.baseline().runIds().stream())
                .collect(Collectors.toSet());
        List<String> variants = dataset.runs().stream()
                .filter(run -> ids.contains(run.id()))
                .map(run -> run.labels().getOrDefault(Labels.VARIANT, ""))
                .distinct()
                .toList();
        return variants.size() == 1 ? variants.get(0) : "";
    }
}

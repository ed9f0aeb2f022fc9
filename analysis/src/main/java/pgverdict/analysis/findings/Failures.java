package pgverdict.analysis.findings;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Metrics;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.result.Finding;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Severity;
import pgverdict.analysis.wording.Figures;

/** {@code failures}: transactions failed or were skipped, and the figures count only the rest. */
final class Failures implements GroupDetector {
    @Override
    public List<Finding> inspect(Group group, Surroundings around) {
        List<Run> runs = group.runs().stream().filter(Failures::lostAny).toList();
        if (runs.isEmpty()) {
            return List.of();
        }
        long failed = total(runs, Details.FAILED);
        long skipped = total(runs, Details.SKIPPED);
        String lost = Stream.of(
                        failed > 0 ? Figures.count(failed, "transaction") + " failed" : "",
                        skipped > 0
                                ? Figures.count(skipped, "transaction") + (skipped == 1 ? " was" : " were") + " skipped"
                                : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" and "));
        double done = runs.stream()
                .mapToDouble(run -> run.value(Metrics.TRANSACTIONS).orElse(Double.NaN))
                .sum();
        String share = Double.isNaN(done)
                ? ""
                : " (" + Figures.percent((failed + skipped) / (done + failed + skipped)) + " of all)";
        return List.of(new Finding(
                "failures",
                Severity.CAUTION,
                runs.stream().map(Run::id).toList(),
                "In " + Figures.count(runs.size(), "run") + " of " + group.variant() + ", " + lost + share + ".",
                "Throughput and latency cover only the successes. Check that both sides lose a like share."));
    }

    static boolean lostAny(Run run) {
        return run.numericDetail(Details.FAILED).orElse(0) >= 1
                || run.numericDetail(Details.SKIPPED).orElse(0) >= 1;
    }

    private static long total(List<Run> runs, String detail) {
        return (long) runs.stream()
                .mapToDouble(run -> run.numericDetail(detail).orElse(0))
                .sum();
    }
}

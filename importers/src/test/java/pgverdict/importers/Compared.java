package pgverdict.importers;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import pgverdict.analysis.Analysis;
import pgverdict.analysis.model.Choices;
import pgverdict.analysis.model.Metric;
import pgverdict.analysis.result.Group;
import pgverdict.analysis.result.Result;
import pgverdict.importers.format.Progress;

/** What the analysis makes of an import, in forms that are easy to assert on. */
record Compared(Opened opened, Result result) {
    static Compared of(Opened opened) {
        return new Compared(opened, Analysis.analyse(opened.dataset(), Choices.DEFAULT));
    }

    static Compared pasted(String text) {
        return of(Importer.open(Sources.NONE.withPasted(text), Progress.NONE));
    }

    /** Those of the leading metric, each as "master 100 (3) -> patched 120 (3)" with its numbers of runs. */
    List<String> comparisons() {
        return result.comparisons().stream()
                .filter(comparison -> comparison.baseGroup().metric().equals(metric()))
                .map(comparison -> describe(comparison.baseGroup()) + " -> " + describe(comparison.otherGroup()))
                .toList();
    }

    Metric metric() {
        return result.metrics().get(0);
    }

    List<String> unread() {
        return result.doubts().unread().stream()
                .map(unread -> unread.source().line() + ": " + unread.text())
                .toList();
    }

    private static String describe(Group group) {
        String mean = new BigDecimal(group.sample().mean())
                .round(new MathContext(7))
                .stripTrailingZeros()
                .toPlainString();
        return group.variant() + " " + mean
                + (group.sample().n() > 1 ? " (" + group.sample().n() + ")" : "");
    }
}

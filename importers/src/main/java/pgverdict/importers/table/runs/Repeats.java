package pgverdict.importers.table.runs;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import pgverdict.analysis.model.Labels;
import pgverdict.importers.table.grid.Row;

/** Sees to it that a run which several tables show counts once. */
final class Repeats {
    private Repeats() {}

    /** Marks each quoted table whose rows all stand in another. */
    static void findQuotes(List<ReadTable> tables) {
        for (ReadTable quote : tables) {
            if (!quote.grid.context().quoted()) {
                continue;
            }
            Set<List<String>> rows = rows(quote);
            for (ReadTable other : tables) {
                boolean fuller = !other.grid.context().quoted()
                        || other.grid.rows().size() > quote.grid.rows().size()
                        || tables.indexOf(other) < tables.indexOf(quote);
                if (!other.equals(quote)
                        && other.original == null
                        && quote.original == null
                        && fuller
                        && rows(other).containsAll(rows)
                        && !underOtherTitle(quote, other)) {
                    quote.original = other;
                }
            }
        }
    }

    /** Two tables of one quoted mail may have equal numbers. */
    private static boolean underOtherTitle(ReadTable quote, ReadTable other) {
        return other.grid.context().quoted()
                && other.file().equals(quote.file())
                && !quote.grid.context().above().isEmpty()
                && !quote.grid.context().above().equals(other.grid.context().above());
    }

    private static Set<List<String>> rows(ReadTable table) {
        return table.grid.rows().stream().map(Row::cells).collect(Collectors.toCollection(HashSet::new));
    }

    static void merge(List<ReadTable> tables) {
        for (ReadTable quote : tables) {
            if (quote.original != null) {
                quote.original.captionLabels.forEach(quote::label);
                new Overlap(quote.original, quote).merge();
            }
        }
        List<ReadTable> originals =
                tables.stream().filter(table -> table.original == null).toList();
        for (int later = 1; later < originals.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                merge(originals.get(earlier), originals.get(later));
            }
        }
    }

    /** Between files, a path may be all that tells two variants apart, so it takes more to merge them. */
    private static void merge(ReadTable earlier, ReadTable later) {
        boolean sameFile = earlier.file().equals(later.file());
        boolean quoted = earlier.grid.context().quoted() || later.grid.context().quoted();
        boolean attached = earlier.grid.headerless() != later.grid.headerless();
        boolean neighbours = folder(earlier).equals(folder(later)) && earlier.hasLabel(Labels.VARIANT);
        if (!sameFile && !quoted && !attached && !neighbours) {
            return;
        }
        Overlap overlap = new Overlap(earlier, later);
        boolean mostlyAgrees = attached && overlap.agreements() >= 9 * overlap.contradictions();
        if (overlap.conflicts()
                ? mostlyAgrees && overlap.agreements() > 1
                : sameFile || neighbours || overlap.agreements() > 0) {
            overlap.merge();
        }
    }

    private static String folder(ReadTable table) {
        return table.file().substring(0, table.file().lastIndexOf('/') + 1);
    }
}

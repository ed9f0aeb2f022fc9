package pgverdict.importers.layout;

import java.util.List;
import java.util.Optional;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Run;

/**
 * Guesses the pattern of some runs' paths. Pieces that echo the content are found first, then counters; what else varies
 * is a factor, and the likeliest factor is the variant.
 */
final class LayoutGuess {
    private LayoutGuess() {}

    /** Empty if the paths give no label. */
    static Optional<LayoutPattern> of(List<Run> runs, SideBySide sides) {
        if (runs.isEmpty()) {
            return Optional.empty();
        }
        List<Family> families = Families.of(runs);
        for (Family family : families) {
            ContentEchoes.label(family);
            Counters.label(family);
        }
        new FactorRoles(runs, sides).assign(Factor.of(families));
        if (families.size() == 1 && !hasVariant(families.get(0))) {
            variantAmongRepeats(families.get(0), sides).ifPresent(piece -> piece.label(Labels.VARIANT));
        }
        families.forEach(Widening::apply);
        boolean labels = families.stream()
                .flatMap(family -> family.pieces().stream())
                .anyMatch(piece -> piece.label() != null && !Element.IGNORED.equals(piece.label()));
        return labels ? Optional.of(PatternWriter.write(families)) : Optional.empty();
    }

    private static boolean hasVariant(Family family) {
        return family.pieces().stream().anyMatch(piece -> Labels.VARIANT.equals(piece.label()))
                || family.runs().stream().anyMatch(run -> run.labels().containsKey(Labels.VARIANT));
    }

    /** With nothing else to compare, a number or a time may name the sides after all. */
    private static Optional<Piece> variantAmongRepeats(Family family, SideBySide sides) {
        List<Run> runs = family.runs();
        return family.pieces().stream()
                .filter(piece -> piece.varies() && isRepeatOrNothing(piece))
                .filter(piece -> !Dependence.follows(runs, Dependence.of(piece), Dependence::content))
                .filter(piece -> (sides.count(runs) == 2 && sides.decide(runs, Dependence.of(piece)))
                        || (!piece.isFiller() && Dependence.namesTheServer(runs, piece))
                        || namesBatches(family, piece))
                .min((one, other) -> Boolean.compare(one.isFiller(), other.isFiller()));
    }

    private static boolean isRepeatOrNothing(Piece piece) {
        return piece.isFiller() || Labels.RUN.equals(piece.label()) || Element.IGNORED.equals(piece.label());
    }

    /** Folders such as test1 and test2, or dated ones that each count their own runs. */
    private static boolean namesBatches(Family family, Piece piece) {
        if (piece.isFiller() || !family.isInFolderName(piece) || Counters.isNamedCounter(family, piece)) {
            return false;
        }
        return (piece.all(Token::isInteger)
                        && !piece.all(Token::isTime)
                        && Labels.RUN.equals(piece.label())
                        && !family.key(piece).isEmpty())
                || family.pieces().stream()
                        .anyMatch(inner -> inner.depth() > piece.depth()
                                && Labels.RUN.equals(inner.label())
                                && !inner.all(Token::isTime)
                                && !inner.differsInEveryFile());
    }
}

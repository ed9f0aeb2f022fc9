package pgverdict.importers.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pgverdict.analysis.model.Run;

/** One thing that the paths vary, such as the build or the file system: at most one piece of each family. */
final class Factor {
    private final Map<Family, Piece> pieces = new LinkedHashMap<>();

    private Factor() {}

    /** The factors of what is still open, outermost first. Pieces of different families meet by their values. */
    static List<Factor> of(List<Family> families) {
        List<Factor> factors = new ArrayList<>();
        for (Family family : families) {
            for (Piece piece : families.size() == 1 ? family.openPieces() : telling(family, families)) {
                Factor home = factors.stream()
                        .filter(factor -> factor.accepts(family, piece))
                        .findFirst()
                        .orElseGet(Factor::new);
                home.pieces.put(family, piece);
                if (!factors.contains(home)) {
                    factors.add(home);
                }
            }
        }
        factors.removeIf(factor ->
                factor.pieces.size() == families.size() && factor.values().size() == 1);
        mergeComplements(factors);
        return factors;
    }

    /** Empty for a run whose path lacks it. */
    String of(Run run) {
        for (Piece piece : pieces.values()) {
            String text = piece.in(run.source().path());
            if (!text.isEmpty()) {
                return text;
            }
        }
        return "";
    }

    Set<String> values() {
        Set<String> values = new LinkedHashSet<>();
        pieces.values().forEach(piece -> values.addAll(piece.values()));
        return values;
    }

    Map<Family, Piece> pieces() {
        return Collections.unmodifiableMap(pieces);
    }

    Family family() {
        return pieces.keySet().iterator().next();
    }

    Piece piece() {
        return pieces.values().iterator().next();
    }

    String key() {
        return family().key(piece());
    }

    void label(String label) {
        pieces.values().forEach(piece -> piece.label(label));
    }

    private boolean accepts(Family family, Piece piece) {
        boolean sameKey =
                family.separatorBefore(piece).equals("=") && family.key(piece).equals(key());
        boolean otherKey = !key().isEmpty()
                && !family.key(piece).isEmpty()
                && !family.key(piece).equals(key());
        return !pieces.containsKey(family)
                && (sameKey
                        || (!(otherKey && piece.all(Token::isNumber))
                                && !Collections.disjoint(values(), piece.values())));
    }

    /** Across families even a fixed word tells runs apart, unless it is a key or says nothing. */
    private static List<Piece> telling(Family family, List<Family> families) {
        families.forEach(other -> joinKnownValues(family, other));
        List<Piece> keys = family.pieces().stream()
                .filter(piece ->
                        piece.label() != null || family.separatorBefore(piece).equals("=") || isNoise(family, piece))
                .flatMap(piece -> family.keyOf(piece).filter(key -> isKey(family, key, piece)).stream())
                .toList();
        return family.pieces().stream()
                .filter(piece -> piece.isOpen()
                        || (!piece.isFiller()
                                && piece.label() == null
                                && !keys.contains(piece)
                                && !isNoise(family, piece)))
                .toList();
    }

    private static boolean isKey(Family family, Piece key, Piece value) {
        return Vocabulary.isRepeatKey(key.first())
                || Vocabulary.quantityOfKey(key.first()).isPresent()
                || family.separatorBefore(value).equals("=");
    }

    private static boolean isNoise(Family family, Piece fixed) {
        String text = fixed.first();
        if (fixed.varies() || fixed.isFiller()) {
            return false;
        }
        if (!Token.isNumber(text)) {
            return Vocabulary.isNeutral(text) || Token.isTime(text);
        }
        String key = family.key(fixed);
        boolean glued = !key.isEmpty() && List.of("", "=").contains(family.separatorBefore(fixed));
        return Vocabulary.isRepeatKey(key)
                || Vocabulary.isNeutral(key)
                || Vocabulary.quantityOfKey(key).isPresent()
                || (Counters.countUp(List.of(text)) && !glued && !Vocabulary.isSetUpKey(key));
    }

    /** A family that has only no-fpw has cut it into two fixed words; another family knows it as one value. */
    private static void joinKnownValues(Family family, Family other) {
        Set<String> known = new LinkedHashSet<>();
        other.openPieces().forEach(piece -> known.addAll(piece.values()));
        List<Piece> pieces = family.pieces();
        for (int from = 0; from < pieces.size(); from++) {
            StringBuilder text = new StringBuilder();
            int last = from;
            for (int to = from; to < pieces.size() && !pieces.get(to).varies(); to++) {
                last = known.contains(text.append(pieces.get(to).first()).toString()) ? to : last;
            }
            if (last > from) {
                family.merge(pieces.get(from), pieces.get(last));
                joinKnownValues(family, other);
                return;
            }
        }
    }

    /** Two factors that no family has both of, at the same depth, are one: ext4 in one family and xfs in another. */
    private static void mergeComplements(List<Factor> factors) {
        for (int i = 0; i < factors.size(); i++) {
            Factor factor = factors.get(i);
            for (Factor later : List.copyOf(factors.subList(i + 1, factors.size()))) {
                boolean keyed = factor.family().separatorBefore(factor.piece()).equals("=");
                if (!keyed
                        && later.piece().depth() == factor.piece().depth()
                        && Collections.disjoint(factor.pieces.keySet(), later.pieces.keySet())) {
                    factor.pieces.putAll(later.pieces);
                    factors.remove(later);
                }
            }
        }
    }
}

package pgverdict.importers.layout;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import pgverdict.analysis.model.Labels;
import pgverdict.analysis.model.Run;

/** Finds the pieces that only number the repeats. Pooling two set-ups is the worse mistake, so doubt means no. */
final class Counters {
    /** A counter may have gaps, where runs failed or were thrown away. */
    private static final double LEAST_DENSITY = 0.7;

    private Counters() {}

    static void label(Family family) {
        boolean counted = labelSequel(family);
        for (Piece piece : family.openPieces()) {
            if (isNamedCounter(family, piece)) {
                piece.label(family.key(piece).equalsIgnoreCase(Labels.BLOCK) ? Labels.BLOCK : Labels.RUN);
                counted = true;
            } else if (piece.all(Token::isTime)) {
                piece.label(Labels.RUN);
            } else if (isArbitraryId(family, piece)) {
                piece.label(Element.IGNORED);
            }
        }
        if (!counted) {
            family.openPieces().stream()
                    .filter(piece -> isPlainCounter(family, piece))
                    .reduce((outer, inner) -> inner)
                    .ifPresent(piece -> piece.label(Labels.RUN));
        }
    }

    /** The 2 of out-2.txt counts on from out.txt. */
    private static boolean labelSequel(Family family) {
        Optional<Piece> counter = family.pieces().stream()
                .filter(piece -> family.isSequel() && !piece.isFiller())
                .reduce((outer, inner) -> inner)
                .filter(last -> last.label() == null && !Vocabulary.isSetUpKey(family.key(last)))
                .filter(last -> countUp(
                        Stream.concat(Stream.of("1"), last.values().stream()).toList()));
        counter.ifPresent(piece -> piece.label(Labels.RUN));
        return counter.isPresent();
    }

    /** Whether these are 1, 2, 3 and so on, and not a sweep through 1, 2, 4. */
    static boolean countUp(Collection<String> values) {
        if (!values.stream().allMatch(Token::isInteger)) {
            return false;
        }
        List<Long> numbers =
                values.stream().map(Long::valueOf).distinct().sorted().toList();
        long least = numbers.get(0);
        long span = numbers.get(numbers.size() - 1) - least + 1;
        boolean doubling = span > numbers.size() && numbers.stream().allMatch(number -> Long.bitCount(number) <= 1);
        boolean startsRight = least <= 1 || (least == 2 && numbers.size() > 2) || (least > 99 && numbers.size() > 3);
        return startsRight && !doubling && numbers.size() >= span * LEAST_DENSITY;
    }

    /** Whether names that follow no common scheme, such as run3 and out_3, differ only in a counter or a time. */
    static boolean differOnlyInCount(Collection<String> names) {
        List<List<Token>> tokens = names.stream().map(Token::split).toList();
        List<String> shape = tokens.get(0).stream().map(Token::shape).toList();
        if (!tokens.stream()
                .allMatch(name -> shape.equals(name.stream().map(Token::shape).toList()))) {
            return false;
        }
        int counters = 0;
        for (int i = 0; i < shape.size(); i++) {
            int place = i;
            List<String> values = tokens.stream()
                    .map(name -> name.get(place).text())
                    .distinct()
                    .toList();
            boolean counts = values.stream().allMatch(Token::isTime)
                    || (countUp(values) && (i == 0 || !Vocabulary.isSetUpKey(shape.get(i - 1))));
            if (!counts && values.size() > 1) {
                return false;
            }
            counters += counts ? 1 : 0;
        }
        return counters > 0;
    }

    static boolean isNamedCounter(Family family, Piece piece) {
        String key = family.key(piece);
        if (key.length() == 1) {
            return Vocabulary.isRepeatKey(key) && countUp(piece.values());
        }
        return Vocabulary.isRepeatKey(key)
                && piece.all(text -> Token.isInteger(text) || text.length() == 1 || Vocabulary.isOrdinal(text));
    }

    private static boolean isPlainCounter(Family family, Piece piece) {
        List<Piece> others = family.openPieces().stream()
                .filter(other -> !other.equals(piece))
                .toList();
        if (piece.all(Vocabulary::isOrdinal)
                || (piece.all(text -> text.matches("[a-j]")) && piece.values().size() > 2)) {
            return !family.isInFolderName(piece) && others.stream().anyMatch(other -> other.depth() < piece.depth());
        }
        if (!countUp(piece.values()) || !keyAllowsCounter(family, piece)) {
            return false;
        }
        // The 01 of 01-baseline comes with its words, and so repeats nothing.
        List<Run> runs = family.runs();
        Function<Run, String> value = Dependence.of(piece);
        return !Dependence.follows(runs, value, Dependence.of(others))
                && !Dependence.follows(runs, value, Dependence::content)
                && !Dependence.namesTheServer(runs, piece);
    }

    private static boolean keyAllowsCounter(Family family, Piece piece) {
        String key = family.key(piece);
        if (family.separatorBefore(piece).contains("=") || Vocabulary.isSetUpKey(key)) {
            return false;
        }
        Optional<Piece> before = family.beside(piece, -1);
        if (key.isEmpty() || Vocabulary.isNeutral(key) || Vocabulary.namesAWorkload(key)) {
            return before.filter(word -> word.varies() && word.all(Vocabulary::isSetUpKey))
                    .isEmpty();
        }
        boolean couldBeASwitch = piece.values().size() == 2 && piece.values().contains("0");
        return Vocabulary.likenessToVariants(List.of(key)) > 70 || (!family.isInFolderName(piece) && !couldBeASwitch);
    }

    /** A process id, a job number or a random name. */
    private static boolean isArbitraryId(Family family, Piece piece) {
        if (family.key(piece).equals("log") && family.separatorBefore(piece).equals(".")) {
            return piece.all(text -> text.matches("\\d+(\\.\\d+)?")) && !countUp(piece.values());
        }
        if (!piece.differsInEveryFile() || Vocabulary.isSetUpKey(family.key(piece))) {
            return false;
        }
        if (piece.all(text -> text.matches("\\d{4,18}(\\.\\d+)?"))) {
            return !countUp(piece.values()) && !piece.all(Counters::isRound);
        }
        // Hashes under no other name are commits, and the very thing that is compared.
        boolean named = family.openPieces().stream()
                .anyMatch(other -> other.values().size() < piece.values().size()
                        && other.all(text -> Character.isLetter(text.charAt(0)))
                        && !other.all(Vocabulary::namesAWorkload));
        int length = piece.first().length();
        return named && length >= 6 && piece.all(text -> text.length() == length && looksRandom(text));
    }

    private static boolean isRound(String number) {
        return number.endsWith("0") || (Token.isInteger(number) && Long.bitCount(Long.parseLong(number)) <= 2);
    }

    private static boolean looksRandom(String text) {
        return text.matches("[0-9a-f-]+") || text.matches("(?=.*[a-z])(?=.+[A-Z])\\p{Alnum}+");
    }
}

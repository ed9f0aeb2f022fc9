package pgverdict.analysis.model;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** How an enum constant is spelled in JSON, flags and files: {@code WARM_UP} is {@code warm-up}. */
public final class Ids {
    private Ids() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> Optional<E> parse(Class<E> type, String id) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> of(constant).equalsIgnoreCase(id))
                .findFirst();
    }
}

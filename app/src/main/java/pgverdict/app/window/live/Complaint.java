package pgverdict.app.window.live;

/**
 * A reason why a run cannot start.
 *
 * @param place the control at fault, such as {@code scales} or {@code variant-2-name}; empty for none
 */
record Complaint(String place, String message) {
    static String placeOf(int variant, String part) {
        return "variant-" + (variant + 1) + "-" + part;
    }
}

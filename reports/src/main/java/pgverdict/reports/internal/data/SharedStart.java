package pgverdict.reports.internal.data;

import java.util.List;

/** Long names of builds and folders often differ only at their ends, and the rest would bury the difference. */
final class SharedStart {
    private static final int LONG_NAME = 32;
    private static final int WORTH_CUTTING = 12;
    private static final String JOINTS = "-/, ";

    private SharedStart() {}

    /** The start that all the names share, up to a joint; empty unless they are long and it is too. */
    static String of(List<String> names) {
        if (names.size() < 2 || names.stream().allMatch(name -> name.length() <= LONG_NAME)) {
            return "";
        }
        String first = names.get(0);
        for (int end = first.length() - 1; end >= WORTH_CUTTING; end--) {
            String start = first.substring(0, end);
            if (JOINTS.indexOf(first.charAt(end - 1)) >= 0
                    && names.stream().allMatch(name -> name.length() > start.length() && name.startsWith(start))) {
                return start;
            }
        }
        return "";
    }
}

package pgverdict.importers.table.split;

import java.util.regex.Pattern;

/** Tells the lines that benchmark tools print. Other formats read those, and a table must not count them again. */
final class ToolOutput {
    private static final Pattern LINE = Pattern.compile("progress: \\d|\\btps = |latency (?:average|stddev) ?[=:] "
            + "|transaction type: |scaling factor: |query mode: |number of [a-z ]+: |initial connection time = "
            + "|\\[ *\\d+s *] (?:thds|threads):|Vuser \\d+:|\\d\\s+(?:\\\\(?:set|sleep|if|gset|shell)|(?:BEGIN|END|COMMIT);)"
            + "|\\d\\.\\d{3}\\s[\\s\\d]*(?:SELECT|UPDATE|INSERT|DELETE|WITH|CALL) .");

    private ToolOutput() {}

    static boolean matches(String line) {
        return LINE.matcher(line).find();
    }
}

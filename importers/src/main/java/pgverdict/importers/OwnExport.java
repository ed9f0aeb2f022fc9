package pgverdict.importers;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What pgverdict itself writes, from the most faithful down. Beside the results, these would count them again. */
enum OwnExport {
    RUNS_CSV("\\A[^\n]*\\bstatus,[^\n]*\\brun_id,source,baseline,derived\\b"),
    RUNS_JSON("\\A\\s*\\{\\s*\"format\": ?\\d+,\\s*\"runs\":"),
    COMPARISONS_CSV("\\A[^\n]*\\bbaseline,candidate,base_n,base_mean,base_sd,"),
    REPORT(
            "(?m)<meta name=\"generator\" content=\"pgverdict\">|^generator: pgverdict$|\\A(?:.*\n){0,8}.*A report by pgverdict\\."
                    + "|\\(\\w{1,40}\\), (?:higher|lower) is better$"),
    COMPARISONS_JSON("\\A\\s*\\{\\s*\"format\": ?\\d+,\\s*\"by\":");

    static final String REASON =
            "An export of pgverdict's, which would count the runs again. To read it, open it by name.";

    private final Pattern signature;

    OwnExport(String signature) {
        this.signature = Pattern.compile(signature);
    }

    static Optional<OwnExport> of(String head) {
        String start = StringUtils.left(head, 8192);
        return Stream.of(values())
                .filter(kind -> kind.signature.matcher(start).find())
                .findFirst();
    }
}

package pgverdict.importers.sysbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.console.Line;
import pgverdict.importers.console.ShellCommand;
import pgverdict.importers.console.Transcript;

/** Cuts a text into the reports of sysbench that it holds. */
final class ReportParser {
    private static final Pattern BUCKET = Pattern.compile("(\\d{1,9}\\.\\d{1,9}) \\|\\**\\s+(\\d{1,15})\\s*$");
    private static final Pattern CHATTER =
            Pattern.compile("(?:Creating|Dropping) (?:table|a secondary|secondary|indexes)|Inserting \\d+"
                    + "|Initializing |Threads fairness|\\(avg/stddev\\)|queue length:|General statistics|per sec\\.\\)|queries performed"
                    + "|Report intermediate|events/s \\(eps|taken by event execution|last message repeated");

    private final List<Report> reports = new ArrayList<>();
    private List<String> free = new ArrayList<>();
    private @Nullable Report current;

    /** @param trailer the text after the last report */
    record Parsed(String path, List<Report> reports, List<String> trailer) {}

    static Parsed parse(String path, List<String> text) {
        ReportParser parser = new ReportParser();
        List<Line> lines = Transcript.of(text, line -> Report.Found.in(line) != null);
        for (int i = 0; i < lines.size(); i++) {
            parser.accept(lines.get(i), i == lines.size() - 1);
        }
        return new Parsed(path, parser.reports, parser.free);
    }

    static boolean isPrinted(String line) {
        return Report.Found.in(line) != null
                || CHATTER.matcher(line).find()
                || BUCKET.matcher(line).find()
                || ShellCommand.find(line, "sysbench").isPresent();
    }

    private void accept(Line line, boolean isLast) {
        Report.Found found = Report.Found.in(line.text());
        if (found == null || (found.kind().isVague() && (current == null || !current.awaits(found.kind())))) {
            acceptOther(line.text());
            return;
        }
        if (isLast && isCutShort(found)) {
            return;
        }
        double time = found.kind() == Report.Kind.INTERVAL
                ? Double.parseDouble(found.groups().get(0))
                : 0;
        boolean nextTick = current != null && current.isAt(Report.Kind.INTERVAL) && time > current.tpsByTime.lastKey();
        Report report = current != null && (nextTick || current.awaits(found.kind()))
                ? current
                : start(line.number(), found.kind());
        report.put(found);
        free.clear();
        switch (found.kind()) {
            case INTERVAL ->
                report.tpsByTime.put(
                        time,
                        Double.parseDouble(
                                found.groups().get(1) + found.groups().get(2)));
            case CHECKPOINT -> report.checkpoint = true;
            case TRANSACTIONS -> {
                report.resultLine = line.number();
                report.prefix = found.prefix();
            }
            default -> {}
        }
    }

    /** A latency has two decimals or more; a file that ends on one with fewer was cut there. */
    private static boolean isCutShort(Report.Found found) {
        int group = found.kind() == Report.Kind.PERCENTILE ? 1 : 0;
        return found.kind().compareTo(Report.Kind.MIN) >= 0
                && !found.groups().isEmpty()
                && !found.groups().get(group).matches("\\d+\\.\\d\\d+");
    }

    private void acceptOther(String text) {
        Matcher bucket = BUCKET.matcher(text);
        if (current != null && current.isAt(Report.Kind.HISTOGRAM) && bucket.find()) {
            current.histogram.merge(Double.parseDouble(bucket.group(1)), Long.parseLong(bucket.group(2)), Long::sum);
        } else if (current != null && !current.has(Report.Kind.TRANSACTIONS) && text.contains("FATAL: ")) {
            current.fatal = current.fatal == null ? text.substring(text.indexOf("FATAL: ")) : current.fatal;
        } else if (!CHATTER.matcher(text).find()) {
            free.add(text);
        }
    }

    private Report start(int number, Report.Kind kind) {
        List<String> above = new ArrayList<>();
        ShellCommand command = null;
        for (String line : ShellCommand.unwrapped(free)) {
            Optional<ShellCommand> call = ShellCommand.find(line, "sysbench");
            if (call.isEmpty()) {
                above.add(line);
            } else if (call.get().arguments().contains("run")) {
                command = call.get();
            }
        }
        Report previous = current;
        boolean resumes = previous != null && previous.checkpoint && kind.compareTo(Report.Kind.STARTED) > 0;
        if (previous != null && command == null && (resumes || above.stream().allMatch(String::isBlank))) {
            command = previous.command;
        }
        Report report = new Report(above, command, number);
        if (previous != null && resumes) {
            report.inherit(previous);
        }
        reports.add(report);
        current = report;
        free = new ArrayList<>();
        return report;
    }
}

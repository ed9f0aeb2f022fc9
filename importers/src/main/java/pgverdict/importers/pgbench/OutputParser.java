package pgverdict.importers.pgbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.importers.console.Line;
import pgverdict.importers.console.Numbers;
import pgverdict.importers.console.ShellCommand;
import pgverdict.importers.console.Transcript;

/** Cuts a text into the outputs of pgbench that it holds. */
final class OutputParser {
    private static final int MAX_FREE_LINES = 2000;
    private static final Pattern LINE_STARTS = Pattern.compile(
            " (?=transaction type:|scaling factor:|query mode:|maximum number of|total number of|duration:|latency (?:average|stddev)"
                    + "|rate limit schedule|(?:initial|average) connection time =|progress:|starting vacuum|pgbench: )"
                    + "|(?<!maximum|total|-) (?=number of )|(?<!,) (?=tps = )");

    private final String path;
    private final List<Output> outputs = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>(0);
    private List<String> free = new ArrayList<>();
    private @Nullable Output current;
    private @Nullable ScriptBlock script;
    private @Nullable CommandLine lastCommand;
    private @Nullable Source firstError;
    private String errorText = "";
    private int statementCounts = -1;
    private int damagedLines;
    private int firstDamagedLine;

    /**
     * A parsed file.
     *
     * @param trailer the text after the last output
     * @param error the first error that pgbench printed, or null
     */
    record Parsed(
            String path,
            List<Output> outputs,
            List<String> trailer,
            List<Problem> problems,
            @Nullable Problem error) {}

    private OutputParser(String path) {
        this.path = path;
    }

    static Parsed parse(String path, List<String> text) {
        OutputParser parser = new OutputParser(path);
        for (Line line : Transcript.of(text, piece -> Field.in(piece) != null)) {
            if (lostItsBreaks(line.text())) {
                LINE_STARTS.splitAsStream(line.text()).forEach(piece -> parser.accept(line.number(), piece));
            } else {
                parser.accept(line.number(), line.text());
            }
        }
        return parser.finish();
    }

    /** A web page shows a whole summary as one line. */
    private static boolean lostItsBreaks(String text) {
        int processed = text.length() > 80 ? text.indexOf("actually processed:") : -1;
        int tps = processed < 0 ? -1 : text.indexOf(" tps = ", processed);
        return tps > 0 && text.charAt(tps - 1) != ',';
    }

    private Parsed finish() {
        if (damagedLines > 0) {
            problems.add(Problem.error(
                    new Source(path, firstDamagedLine),
                    "Left out " + Numbers.count(damagedLines, "progress line")
                            + " that could not be read, from this one on."));
        }
        Problem error = firstError == null ? null : Problem.error(firstError, "pgbench gave no result: " + errorText);
        return new Parsed(path, outputs, free, problems, error);
    }

    private void accept(int number, String text) {
        if (current != null && script != null && acceptInScript(current, script, text)) {
            return;
        }
        Field.Found found = Field.in(text);
        if (found == null) {
            acceptFree(number, text);
            return;
        }
        switch (found.field()) {
            case PROGRESS -> acceptProgress(number, found);
            case SCRIPT, SCRIPT_STATISTICS, STATEMENTS -> startScript(found);
            case CLIENT_ABORTED, OLD_CLIENT_ABORTED -> {
                Output output = current == null || current.hasResult() ? start(number) : current;
                if (output.abortReason == null) {
                    output.abortReason = ("client " + found.value()).replaceAll("\\s+", " ");
                }
                free.clear();
            }
            case RUN_ABORTED -> {
                // Version 12 prints the notice before the summary that it is about, and later ones after it.
                Output output = current == null ? start(number) : current;
                if (output.abortReason == null) {
                    output.abortReason = "pgbench said that the run was aborted";
                }
            }
            default -> {
                Output output = current != null && continues(current, found.field()) ? current : start(number);
                if (output.hasSummary()) {
                    // The set-up was quoted once, and this heading stands above the first result.
                    output.above.addAll(free);
                }
                output.put(found, number);
                free.clear();
            }
        }
    }

    private boolean continues(Output output, Field field) {
        if (!output.awaits(field) || (field == Field.BANNER && output.abortReason != null)) {
            return false;
        }
        if (free.isEmpty() || !field.isSummary()) {
            return true;
        }
        // A new command line means that the last call ended without its summary, or that a quotation was trimmed.
        return free.stream().allMatch(line -> CommandLine.in(line).isEmpty())
                && (!output.hasResult() || free.stream().allMatch(OutputParser::isFiller));
    }

    private static boolean isFiller(String line) {
        return line.contains("establishing") || line.chars().noneMatch(Character::isLetter);
    }

    private void acceptProgress(int number, Field.Found found) {
        ProgressLines.Tick tick = ProgressLines.Tick.parse(found.value());
        if (tick == null) {
            firstDamagedLine = damagedLines++ == 0 ? number : firstDamagedLine;
            return;
        }
        Output output = current;
        boolean continues = output != null
                && (output.hasResult()
                        ? output.progress.endsWith(tick, output.elapsedSeconds())
                        : output.progress.continuesWith(tick)
                                && (output.awaits(Field.TYPE) || !output.progress.isEmpty()));
        if (output == null || !continues) {
            output = start(number);
        }
        if (output.awaits(Field.PROGRESS)) {
            output.put(found, number);
        }
        output.progress.add(tick);
        free.clear();
    }

    private void startScript(Field.Found found) {
        if (current == null || !current.hasResult()) {
            return;
        }
        boolean named = found.field() == Field.SCRIPT;
        if (found.field() != Field.STATEMENTS || script == null || script.hasStatements()) {
            script = new ScriptBlock(
                    named
                            ? found.value()
                                    .substring(found.value().indexOf(':') + 1)
                                    .strip()
                            : "");
            current.scripts.add(script);
        }
        statementCounts = found.field() != Field.STATEMENTS
                ? -1
                : (found.value().contains("failures") ? 1 : 0) + (found.value().contains("retries") ? 1 : 0);
    }

    private boolean acceptInScript(Output output, ScriptBlock block, String line) {
        String text = Transcript.after(output.prefix, line);
        return (statementCounts >= 0 && block.acceptStatement(text, statementCounts))
                || ((text.startsWith("-") || text.startsWith("*"))
                        && block.accept(text.substring(1).strip()));
    }

    private void acceptFree(int number, String text) {
        int error = text.indexOf("pgbench: ");
        if (firstError == null
                && error >= 0
                && (text.contains("error: ") || text.contains("fatal: ") || text.contains("option"))) {
            firstError = new Source(path, number);
            errorText = text.substring(error + "pgbench: ".length()).replaceFirst("^(?:error|fatal): ", "");
        }
        if (free.size() == 2 * MAX_FREE_LINES) {
            free.subList(0, MAX_FREE_LINES).clear();
        }
        free.add(text);
    }

    private Output start(int number) {
        List<String> above = new ArrayList<>(free.size());
        CommandLine command = null;
        for (String line : ShellCommand.unwrapped(free)) {
            Optional<CommandLine> call = CommandLine.in(line);
            if (call.isEmpty()) {
                above.add(line);
            } else if (!call.get().initialises()) {
                command = call.get();
                if (command.remark().toLowerCase(Locale.ROOT).contains("warm")) {
                    above.add(command.remark());
                }
            }
        }
        // One command, as in a loop, holds for the outputs that follow it with no words between them.
        boolean looped = above.stream()
                .allMatch(line ->
                        isFiller(line) || line.toLowerCase(Locale.ROOT).matches("\\W*(?:run|iteration)\\W*\\d+\\W*"));
        lastCommand = command == null && looped ? lastCommand : command;
        Output output = new Output(path, above);
        output.command = lastCommand;
        output.firstLine = number;
        outputs.add(output);
        current = output;
        script = null;
        statementCounts = -1;
        free = new ArrayList<>();
        return output;
    }
}

package pgverdict.importers.pgbench;

import java.util.List;
import java.util.Optional;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.importers.console.ShellCommand;
import pgverdict.importers.format.Reading;

/** A file that holds nothing but a pgbench command may say what the summary beside it lacks. */
final class CommandFiles {
    private static final int MAX_LENGTH = 2000;

    private CommandFiles() {}

    static Optional<CommandLine> in(String text) {
        if (text.length() > MAX_LENGTH || !text.contains("pgbench")) {
            return Optional.empty();
        }
        List<String> lines = ShellCommand.unwrapped(text.strip().lines().toList());
        return lines.size() == 1
                ? CommandLine.in(lines.get(0)).filter(command -> !command.initialises())
                : Optional.empty();
    }

    /** Gives a folder's only command to its only run, if it fits and adds something. */
    static void apply(List<OutputParser.Parsed> folder, Reading reading) {
        List<OutputParser.Parsed> files = folder.stream()
                .filter(file -> file.outputs().isEmpty()
                        && in(String.join("\n", file.trailer())).isPresent())
                .toList();
        if (files.size() != 1) {
            return;
        }
        CommandLine command = in(String.join("\n", files.get(0).trailer())).orElseThrow();
        List<Output> outputs = folder.stream()
                .flatMap(file -> file.outputs().stream())
                .filter(Output::hasResult)
                .toList();
        boolean adds = command.number(CommandLine.RATE) != null
                || (command.has(CommandLine.CONNECT)
                        && outputs.stream().allMatch(output -> output.has(Field.TPS_INCLUDING)));
        if (adds && outputs.size() == 1 && outputs.get(0).command == null && command.agreesWith(outputs.get(0))) {
            Source source = new Source(files.get(0).path(), 1);
            outputs.get(0).command = command;
            outputs.get(0).otherSources.add(source);
            reading.add(Problem.note(
                    source,
                    "Holds no result. It was taken for the command behind "
                            + outputs.get(0).source() + ", whose summary does not state "
                            + (command.has(CommandLine.RATE) ? "--rate." : "-C.")));
        }
    }
}

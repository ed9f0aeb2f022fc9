package pgverdict.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import pgverdict.analysis.wording.Figures;
import pgverdict.reports.text.Terminal;
import pgverdict.runner.experiment.Experiment;
import pgverdict.runner.experiment.Spans;
import pgverdict.runner.internal.slices.Slicing;
import pgverdict.runner.plan.Plan;
import pgverdict.runner.plan.Slot;

/** What {@code run --dry-run} prints. */
final class PlanText {
    private static final int MOST_ROUNDS = 200;

    private PlanText() {}

    static String of(Plan plan) {
        Experiment experiment = plan.experiment();
        List<String> lines = new ArrayList<>(List.of(experiment.name() + ": " + plan.summary() + "."));
        if (!experiment.description().isEmpty()) {
            lines.add(experiment.description());
        }
        section(lines, "Variants, the baseline first", plan.servers());
        section(lines, "Schedule (seed = " + experiment.seed() + " gives this order again)", schedule(plan));
        section(lines, "Commands", plan.commands());
        lines.add("");
        lines.add("Time: " + plan.estimate().time() + ", loading and copying included. Each run has a warm-up of "
                + Spans.text(experiment.warmup()) + " and lasts " + Spans.text(experiment.duration()) + ".");
        Plan.Resources resources = plan.resources();
        if (resources != null && plan.estimate().diskBytes() > 0) {
            lines.add("Disk: up to about " + plan.estimate().disk() + " in " + resources.dataFolder()
                    + ", freed at the end.");
        }
        return lines.stream().map(line -> Terminal.safe(line) + "\n").collect(Collectors.joining());
    }

    private static List<String> schedule(Plan plan) {
        int variants = plan.experiment().variants().size();
        int rounds = plan.slots().size() / variants;
        List<String> lines = new ArrayList<>();
        for (int round = 0; round < Math.min(rounds, MOST_ROUNDS); round++) {
            List<Slot> slots = plan.slots().subList(round * variants, (round + 1) * variants);
            Slot first = slots.get(0);
            boolean sliced = plan.resources() != null
                    && Slicing.isPlanned(plan.experiment(), plan.resources().sides(), first.point());
            lines.add("block " + first.block()
                    + (first.block() > plan.experiment().leastBlocks() ? " (if needed), " : ", ")
                    + first.point().describe() + ": "
                    + slots.stream()
                            .map(Slot::variant)
                            .collect(Collectors.joining(sliced ? ", " : ", then ", "", sliced ? " in turns" : "")));
        }
        if (rounds > MOST_ROUNDS) {
            lines.add("and " + Figures.count((long) (rounds - MOST_ROUNDS) * variants, "more run"));
        }
        return lines;
    }

    private static void section(List<String> lines, String title, List<String> content) {
        if (!content.isEmpty()) {
            lines.addAll(List.of("", title));
            content.forEach(line -> lines.add("  " + line));
        }
    }
}

package pgverdict.importers.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A made-up study, and the shapes, number styles and containers in which someone might publish it. */
final class RandomStudy {
    enum Shape {
        LONG,
        LABELS_CARRIED_DOWN,
        VARIANTS_AS_COLUMNS,
        CLIENTS_AS_COLUMNS,
        RUNS_AS_COLUMNS,
        RUNS_IN_A_CELL,
        TABLE_FOR_EACH_VARIANT
    }

    enum Container {
        ALIGNED,
        ALIGNMENT_LOST,
        QUOTED,
        MARKDOWN,
        PSQL,
        COMMAS,
        SEMICOLONS,
        TABS,
        HTML
    }

    private static final List<List<String>> VARIANTS = List.of(
            List.of("master", "patched"),
            List.of("before", "after"),
            List.of("HEAD", "v3", "v4"),
            List.of("ext4", "xfs", "btrfs"));
    private static final List<String> MARKS = List.of(".", ".,", ". ", ",", ",.", ",\u00a0");

    private final Random random;
    private final Shape shape;
    private final Container container;
    private final List<String> variants;
    private final List<String> clients;
    private final List<Integer> runs;
    private final String marks;
    private final Map<List<Object>, BigDecimal> tps = new HashMap<>();

    RandomStudy(long seed, Shape shape, Container container) {
        random = new Random(seed);
        this.shape = shape;
        this.container = container;
        variants = VARIANTS.get(random.nextInt(VARIANTS.size()));
        clients = List.of("1", "8", "32", "100").subList(0, 2 + random.nextInt(3));
        boolean listed = shape == Shape.RUNS_AS_COLUMNS || shape == Shape.RUNS_IN_A_CELL;
        int repeats = shape == Shape.CLIENTS_AS_COLUMNS ? 1 : (listed ? 2 : 1) + random.nextInt(3);
        runs = IntStream.rangeClosed(1, repeats).boxed().toList();
        String chosen = MARKS.get(random.nextInt(MARKS.size()));
        // With the alignment lost, nobody can tell a space in a number from one between numbers.
        marks = container == Container.ALIGNMENT_LOST ? chosen.strip() : chosen;
        int decimals = 1 + random.nextInt(2);
        double level = 300 * Math.pow(10, 2 * random.nextDouble());
        for (String variant : variants) {
            for (String count : clients) {
                for (int run : runs) {
                    double value = level * Math.sqrt(Integer.parseInt(count)) * (1 + 0.2 * random.nextDouble());
                    tps.put(
                            List.of(variant, count, run),
                            BigDecimal.valueOf((long) (value * Math.pow(10, decimals)), decimals));
                }
            }
        }
    }

    /** As {@link Imported#runs} describes them, without the run's number. */
    List<String> expected() {
        return tps.entrySet().stream()
                .map(run -> "clients=" + run.getKey().get(1) + " variant="
                        + run.getKey().get(0) + ": tps="
                        + Imported.number(run.getValue().doubleValue()))
                .toList();
    }

    String published() {
        if (shape == Shape.TABLE_FOR_EACH_VARIANT) {
            return variants.stream()
                    .map(variant -> contained(variant + ":", rows(List.of(variant))))
                    .collect(Collectors.joining("\n"));
        }
        return contained("Here is the TPS that I measured:", rows(variants));
    }

    private List<List<String>> rows(List<String> shown) {
        List<List<String>> rows = new ArrayList<>();
        switch (shape) {
            case LONG, LABELS_CARRIED_DOWN -> {
                rows.add(List.of("build", "clients", "tps"));
                shown.forEach(variant -> clients.forEach(count -> runs.forEach(run -> {
                    boolean carried = shape == Shape.LABELS_CARRIED_DOWN && (run > 1 || !count.equals("1"));
                    rows.add(List.of(carried ? "" : variant, count, number(variant, count, run)));
                })));
            }
            case TABLE_FOR_EACH_VARIANT -> {
                rows.add(List.of("connections", "TPS"));
                clients.forEach(count ->
                        runs.forEach(run -> rows.add(List.of(count, number(shown.get(0), count, run)))));
            }
            case VARIANTS_AS_COLUMNS -> {
                rows.add(row(List.of("clients"), shown));
                clients.forEach(count -> runs.forEach(run -> rows.add(row(
                        List.of(count),
                        shown.stream()
                                .map(variant -> number(variant, count, run))
                                .toList()))));
            }
            case CLIENTS_AS_COLUMNS -> {
                rows.add(row(List.of("clients"), clients));
                shown.forEach(variant -> rows.add(row(
                        List.of(variant),
                        clients.stream().map(count -> number(variant, count, 1)).toList())));
            }
            case RUNS_AS_COLUMNS -> {
                rows.add(row(
                        row(
                                List.of("build", "clients"),
                                runs.stream().map(run -> "run" + run).toList()),
                        List.of("best")));
                shown.forEach(variant -> clients.forEach(count -> rows.add(row(
                        row(List.of(variant, count), numbers(variant, count)), List.of(number(variant, count, 1))))));
            }
            case RUNS_IN_A_CELL -> {
                rows.add(List.of("build", "clients", "tps"));
                String separator = random.nextBoolean() ? ", " : " / ";
                shown.forEach(variant -> clients.forEach(count ->
                        rows.add(List.of(variant, count, String.join(separator, numbers(variant, count))))));
            }
        }
        return rows;
    }

    private static List<String> row(List<String> start, List<String> end) {
        List<String> row = new ArrayList<>(start);
        row.addAll(end);
        return row;
    }

    private List<String> numbers(String variant, String count) {
        return runs.stream().map(run -> number(variant, count, run)).toList();
    }

    private String number(String variant, String count, int run) {
        BigDecimal value = tps.get(List.of(variant, count, run));
        String text = String.format(Locale.ROOT, "%,." + value.scale() + "f", value);
        return text.replace(",", "_").replace(".", marks.substring(0, 1)).replace("_", marks.substring(1));
    }

    private String contained(String caption, List<List<String>> rows) {
        List<String> lines =
                new ArrayList<>(rows.stream().map(row -> line(row, rows)).toList());
        int width = rows.get(0).size();
        switch (container) {
            case MARKDOWN -> lines.add(1, "|---".repeat(width) + "|");
            case PSQL -> {
                lines.add(1, String.join("+", Collections.nCopies(width, "-----")));
                lines.add("(" + (rows.size() - 1) + " rows)");
            }
            case HTML -> {
                return "<p>" + caption + "</p>\n<table>\n" + String.join("\n", lines) + "\n</table>\n";
            }
            default -> {}
        }
        String text = caption + "\n\n" + String.join("\n", lines) + "\n";
        return container == Container.QUOTED ? text.replaceAll("(?m)^", "> ") : text;
    }

    private String line(List<String> row, List<List<String>> rows) {
        List<String> padded = IntStream.range(0, row.size())
                .mapToObj(column -> String.format(
                        "%"
                                + rows.stream()
                                        .mapToInt(other -> other.get(column).length())
                                        .max()
                                        .orElseThrow() + "s",
                        row.get(column)))
                .toList();
        return switch (container) {
            case ALIGNED, QUOTED -> String.join("   ", padded);
            case ALIGNMENT_LOST -> String.join(" ", row).strip();
            case MARKDOWN -> "| " + String.join(" | ", row) + " |";
            case PSQL -> " " + String.join(" | ", padded);
            case COMMAS ->
                row.stream()
                        .map(cell -> cell.contains(",") ? "\"" + cell + "\"" : cell)
                        .collect(Collectors.joining(","));
            case SEMICOLONS -> String.join(";", row);
            case TABS -> String.join("\t", row);
            case HTML -> "<tr><td>" + String.join("</td><td>", row) + "</td></tr>";
        };
    }
}

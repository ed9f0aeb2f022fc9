package pgverdict.importers.layout;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pgverdict.analysis.model.Details;
import pgverdict.analysis.model.Run;
import pgverdict.analysis.model.RunBuilder;
import pgverdict.analysis.model.Source;

/** One case of layouts.txt, which explains the notation: runs, and the labels that each should end up with. */
record MadeUpFolder(String title, Set<String> given, List<Run> runs, List<Map<String, String>> expected) {
    private static final Pattern CHOICE = Pattern.compile("<([^<>]*,[^<>]*)>");
    private static final Pattern LINE = Pattern.compile("(.*?)(?: \\[(.*)])? ->(.*)");
    private static final Pattern LABEL =
            Pattern.compile("(?:^| )(?:(\\w+)=(.*?)|(warm-up|table))(?= \\w+=| warm-up|$)");

    static List<MadeUpFolder> all() throws IOException {
        try (InputStream in = MadeUpFolder.class.getResourceAsStream("layouts.txt")) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return Pattern.compile("\n== ")
                    .splitAsStream(text)
                    .skip(1)
                    .map(MadeUpFolder::parse)
                    .toList();
        }
    }

    static MadeUpFolder parse(String text) {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        Set<String> given = lines.get(1).startsWith("given: ")
                ? Set.of(lines.get(1).substring(7).split(" "))
                : Set.of("");
        MadeUpFolder folder = new MadeUpFolder(lines.get(0), given, new ArrayList<>(), new ArrayList<>());
        lines.stream().filter(line -> line.contains(" ->")).forEach(line -> folder.expand(line, 1));
        return folder;
    }

    private void expand(String line, int number) {
        Matcher choice = CHOICE.matcher(line);
        if (!choice.find()) {
            add(line);
            return;
        }
        for (String value : choice.group(1).split(",")) {
            String chosen = line.substring(0, choice.start()) + value + line.substring(choice.end());
            expand(chosen.replace("$" + number, value), number + 1);
        }
    }

    private void add(String line) {
        Matcher parts = LINE.matcher(line);
        parts.matches();
        RunBuilder run = Run.builder(parts.group(1) + ":" + runs.size(), new Source(parts.group(1), 1));
        Map<String, String> stated = labels(parts.group(2) == null ? "" : parts.group(2));
        if (stated.remove("table") == null) {
            run.detail(Details.TOOL, "pgbench");
        }
        if (stated.containsKey("server")) {
            run.detail(Details.SERVER_VERSION, stated.remove("server"));
        }
        runs.add(run.labels(stated).build());
        Map<String, String> all = new TreeMap<>(stated);
        all.putAll(labels(parts.group(3)));
        expected.add(all);
    }

    private static Map<String, String> labels(String text) {
        Map<String, String> labels = new LinkedHashMap<>();
        LABEL.matcher(text)
                .results()
                .forEach(label -> labels.put(
                        label.group(1) == null ? label.group(3) : label.group(1),
                        label.group(1) == null ? "" : label.group(2)));
        return labels;
    }

    @Override
    public String toString() {
        return title;
    }
}

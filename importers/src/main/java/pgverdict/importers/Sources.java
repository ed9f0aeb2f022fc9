package pgverdict.importers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pgverdict.importers.input.PastedText;
import pgverdict.importers.input.SourceNames;
import pgverdict.importers.table.TableOptions;

/**
 * What to read, and how to read it.
 *
 * @param layout a {@code --layout} pattern; null to have it guessed
 * @param listedIn the study file that names them; null if there is none
 */
public record Sources(
        List<Path> paths,
        List<PastedText> texts,
        TableOptions tables,
        @Nullable String layout,
        @Nullable Path listedIn) {
    public static final Sources NONE = new Sources(List.of(), List.of(), TableOptions.NONE, null, null);

    public Sources {
        paths = List.copyOf(paths);
        texts = List.copyOf(texts);
    }

    public static Sources of(List<Path> paths) {
        return NONE.withPaths(paths);
    }

    public boolean isEmpty() {
        return paths.isEmpty() && texts.isEmpty();
    }

    /** Whether both give the same dataset, so that a change from one to the other needs no new import. */
    public boolean readsLike(Sources other) {
        return equals(other.withListedIn(listedIn));
    }

    /** A second path changes the names of the first one's files, so the mappings are renamed with them. */
    public Sources withPaths(List<Path> value) {
        TableOptions mapped =
                new TableOptions(tables.columns(), tables.decimal(), renamedFor(value, tables.mappings()));
        return new Sources(value, texts, mapped, layout, listedIn);
    }

    /** Gives the keys, which are ids of runs or tables, the names that they have once these are the paths. */
    public <V> Map<String, V> renamedFor(List<Path> newPaths, Map<String, V> byId) {
        Map<String, String> prefixes = new LinkedHashMap<>();
        Map<Path, String> after = new LinkedHashMap<>();
        SourceNames.of(newPaths).forEach((path, name) -> after.put(SourceNames.absolute(path), name));
        SourceNames.of(paths).forEach((path, name) -> {
            String renamed = after.get(SourceNames.absolute(path));
            if (renamed != null) {
                prefixes.put(name, renamed);
            }
        });
        texts.forEach(text -> prefixes.put(text.name(), text.name()));
        Map<String, V> result = new LinkedHashMap<>();
        byId.forEach((id, value) -> result.put(renamed(id, prefixes), value));
        return result;
    }

    public Sources withTexts(List<PastedText> value) {
        return new Sources(paths, value, tables, layout, listedIn);
    }

    /** Adds a text under the first free name of pasted-1, pasted-2 and so on. */
    public Sources withPasted(String text) {
        List<String> taken = texts.stream().map(PastedText::name).toList();
        int number = 1;
        while (taken.contains("pasted-" + number)) {
            number++;
        }
        List<PastedText> more = new ArrayList<>(texts);
        more.add(new PastedText("pasted-" + number, text));
        return withTexts(more);
    }

    public Sources withTables(TableOptions value) {
        return new Sources(paths, texts, value, layout, listedIn);
    }

    /** Sets the roles of one table's columns. */
    public Sources withMapping(String tableId, List<String> roles) {
        Map<String, List<String>> mappings = new LinkedHashMap<>(tables.mappings());
        mappings.put(tableId, List.copyOf(roles));
        return withTables(new TableOptions(tables.columns(), tables.decimal(), mappings));
    }

    public Sources withLayout(@Nullable String value) {
        return new Sources(paths, texts, tables, value, listedIn);
    }

    public Sources withListedIn(@Nullable Path value) {
        return new Sources(paths, texts, tables, layout, value);
    }

    private static String renamed(String id, Map<String, String> prefixes) {
        for (Map.Entry<String, String> prefix : prefixes.entrySet()) {
            String old = prefix.getKey();
            if (!old.isEmpty()
                    && id.startsWith(old)
                    && id.substring(old.length()).matches("([/:#@].*)?")) {
                String rest = id.substring(old.length());
                return prefix.getValue().isEmpty() ? rest.replaceFirst("^/", "") : prefix.getValue() + rest;
            }
        }
        String folder = prefixes.getOrDefault("", "");
        return folder.isEmpty() ? id : folder + "/" + id;
    }
}

package pgverdict.app.window.live;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Server settings to and from lines as in postgresql.conf. */
final class SettingsText {
    private static final Pattern LINE =
            Pattern.compile("([^\\s=#]+)\\s*=\\s*(?:'((?:[^']++|'')*+)'|([^'=#;]+?))\\s*;?\\s*(?:#.*)?");
    private static final Pattern BARE = Pattern.compile("[^\\s'=#;]+");

    private SettingsText() {}

    static String of(Map<String, String> settings) {
        return settings.entrySet().stream()
                .map(setting -> setting.getKey() + " = " + quoted(setting.getValue()))
                .collect(Collectors.joining("\n"));
    }

    /** Throws an IllegalArgumentException that names the line. It quotes no value, which may be a password. */
    static Map<String, String> read(String text) {
        Map<String, String> settings = new LinkedHashMap<>();
        List<String> lines = text.lines().map(String::strip).toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            Matcher setting = LINE.matcher(line);
            if (!setting.matches()
                    || (setting.group(2) == null && setting.group(3).isBlank())) {
                throw new IllegalArgumentException("must be one name = value a line, such as work_mem = 64MB, and line "
                        + (index + 1) + " is not");
            }
            String value = setting.group(2) == null
                    ? setting.group(3)
                    : setting.group(2).replace("''", "'");
            if (settings.put(setting.group(1), value) != null) {
                throw new IllegalArgumentException("has " + setting.group(1) + " twice");
            }
        }
        return settings;
    }

    private static String quoted(String value) {
        return BARE.matcher(value).matches() ? value : "'" + value.replace("'", "''") + "'";
    }
}

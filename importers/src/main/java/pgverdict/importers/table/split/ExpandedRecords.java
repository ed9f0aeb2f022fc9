package pgverdict.importers.table.split;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What psql prints after {@code \x}: a block of "name | value" lines for each row. */
final class ExpandedRecords implements Splitter {
    private static final Pattern START = Pattern.compile("\\s*(?:\\S{0,2}\\[ RECORD \\d+ ].*|\\* Record \\d+\\s*)");
    private static final Pattern FIELD =
            Pattern.compile("\\s*[|│║]?\\s*([^|│║]+?)\\s*[|│║]([^|│║]*)[|│║]?\\s*|(\\S+) +(.*)");

    @Override
    public @Nullable Block at(List<Line> lines, int start, int floor) {
        if (!START.matcher(lines.get(start).text()).matches()) {
            return null;
        }
        List<Records.Entry> records = new ArrayList<>();
        Map<String, String> fields = new LinkedHashMap<>();
        int end = start;
        for (; end < lines.size(); end++) {
            Line line = lines.get(end);
            Matcher field = FIELD.matcher(line.text());
            if (START.matcher(line.text()).matches()) {
                fields = new LinkedHashMap<>();
                records.add(new Records.Entry(line.number(), fields));
            } else if (!line.isRule() && field.matches()) {
                int name = field.group(1) == null ? 3 : 1;
                fields.put(field.group(name), field.group(name + 1).strip());
            } else {
                break;
            }
        }
        return new Block(start, end, Records.rows(records), 1, List.of(), false);
    }
}

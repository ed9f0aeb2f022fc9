package pgverdict.importers.table.words;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pgverdict.importers.table.grid.Context;

/** Draws short names from the captions of tables. */
public final class Captions {
    private static final int LONGEST_NAME = 60;
    private static final Pattern VARIANT =
            Words.anyOf("(?:with|without|w/o) (?:the |my |this )?patch(?:es)?|master|HEAD|unpatched"
                    + "|patched|baseline|vanilla|before|after");
    private static final Pattern WORKLOAD =
            Words.anyOf("read[- ]only|read[- /]write|select-only|simple-update|tpcb-like");

    private Captions() {}

    /** The last line if it is a title of its own, or else the last sentence. */
    public static String lastSentence(List<String> lines) {
        if (lines.isEmpty()) {
            return "";
        }
        String last = lines.get(lines.size() - 1);
        boolean continued = lines.size() > 1
                && lines.get(lines.size() - 2).length() > 50
                && !lines.get(lines.size() - 2).matches(".*[.:!?]");
        String text =
                continued || lines.stream().allMatch(line -> line.length() <= 40) ? String.join(" ", lines) : last;
        return text.replaceFirst("(?s)^.*\\p{L}[.!?] +(?=\\S)", "");
    }

    public static boolean namesVariant(Context context) {
        String caption = context.above().isEmpty() ? context.caption() : lastSentence(context.above());
        return caption.length() <= 25
                ? Words.suggestsVariant(caption)
                : VARIANT.matcher(caption).find();
    }

    /** For each caption, the words by which it differs from the others, apart from metrics and counts. */
    public static List<String> differences(List<String> captions) {
        List<String> rests = captions.stream().map(Captions::rest).toList();
        boolean wordy = rests.stream().anyMatch(rest -> rest.split(" ", -1).length > 3);
        for (Pattern keyword : wordy ? List.of(VARIANT, WORKLOAD) : List.<Pattern>of()) {
            List<String> found = rests.stream().map(rest -> only(keyword, rest)).toList();
            if (!found.contains("")
                    && found.stream().distinct().count()
                            == rests.stream().distinct().count()) {
                return found;
            }
        }
        List<List<String>> words = new ArrayList<>();
        rests.forEach(rest -> words.add(new ArrayList<>(List.of(rest.split(" ", -1)))));
        if (wordy) {
            dropShared(words, true);
            dropShared(words, false);
        }
        return words.stream()
                .map(list -> String.join(" ", list).replaceFirst("[,:;]$", ""))
                .map(name -> name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "…" : name)
                .toList();
    }

    private static String rest(String caption) {
        Phrase phrase = Phrase.of(caption);
        return phrase.metric() == null ? Phrase.labelsIn(caption).rest() : phrase.rest();
    }

    private static String only(Pattern keyword, String text) {
        Matcher matcher = keyword.matcher(text);
        String first = matcher.find() ? matcher.group() : "";
        return matcher.find() ? "" : first;
    }

    private static void dropShared(List<List<String>> words, boolean first) {
        while (words.stream().allMatch(list -> list.size() > 1)
                && words.stream()
                                .map(list -> list.get(first ? 0 : list.size() - 1))
                                .distinct()
                                .count()
                        == 1) {
            words.forEach(list -> list.remove(first ? 0 : list.size() - 1));
        }
    }
}

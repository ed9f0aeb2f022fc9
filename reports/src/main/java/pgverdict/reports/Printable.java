package pgverdict.reports;

import java.util.Locale;

/** Makes the users' text harmless to show. Labels come from other people's files. */
public final class Printable {
    private Printable() {}

    /** One line: breaks and tabs become spaces, and what could steer a terminal or reorder text is spelled out. */
    public static String line(String text) {
        if (text.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            return text;
        }
        StringBuilder line = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (c == '\t' || c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029) {
                line.append(' ');
            } else if (isHidden(c)) {
                line.append(String.format(Locale.ROOT, c < 0x100 ? "\\x%02x" : "\\u%04x", c));
            } else {
                line.appendCodePoint(c);
            }
        });
        return line.toString();
    }

    /** For the text and the quoted attributes of HTML and SVG. */
    public static String markup(String text) {
        return line(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** With a capital first letter, to start a title or a sentence of ours. */
    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private static boolean isHidden(int c) {
        boolean reorders = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
        boolean noCharacter = c == 0xfffe || c == 0xffff || Character.getType(c) == Character.SURROGATE;
        return Character.isISOControl(c) || reorders || noCharacter;
    }
}

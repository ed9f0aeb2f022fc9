package pgverdict.importers.input;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Turns bytes into text with plain line feeds, whichever editor, shell or terminal saved them. */
final class TextDecoding {
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    private static final Pattern LINE_END = Pattern.compile("\r{0,2}\n|\r");

    /** Colours and cursor moves, window titles, and the choice of character set that {@code tput sgr0} sends. */
    private static final Pattern TERMINAL_ESCAPE = Pattern.compile(
            "\\e(?:\\[[0-?]{0,64}[ -/]{0,4}[@-~]|][^\\a\\e\n]{0,1000}(?:\\a|\\e\\\\)|[()][0-B]|[=>78])");

    private TextDecoding() {}

    /** A character that is cut off at the end is dropped unless these are all the bytes. */
    static String decode(byte[] bytes, boolean whole) {
        Charset charset = charsetOf(bytes);
        String text = charset.equals(StandardCharsets.UTF_8) ? utf8Or1252(bytes, whole) : new String(bytes, charset);
        // Files joined with cat have byte order marks in the middle too.
        text = text.replace("\uFEFF", "");
        if (text.indexOf('\r') >= 0) {
            text = LINE_END.matcher(text).replaceAll("\n");
        }
        return text.indexOf('\u001b') < 0 ? text : TERMINAL_ESCAPE.matcher(text).replaceAll("");
    }

    static Charset charsetOf(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0)) {
            return Charset.forName("UTF-32LE");
        }
        if (startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
            return Charset.forName("UTF-32BE");
        }
        if (startsWith(bytes, 0xFF, 0xFE) || isAsciiBetweenZeros(bytes, 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if (startsWith(bytes, 0xFE, 0xFF) || isAsciiBetweenZeros(bytes, 1)) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }

    static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i >= bytes.length || (bytes[i] & 0xFF) != prefix[i]) {
                return false;
            }
        }
        return true;
    }

    private static boolean isAsciiBetweenZeros(byte[] bytes, int asciiOffset) {
        int pairs = Math.min(bytes.length, 1024) / 2;
        int matching = 0;
        for (int pair = 0; pair < pairs; pair++) {
            if (bytes[2 * pair + asciiOffset] >= '\t' && bytes[2 * pair + 1 - asciiOffset] == 0) {
                matching++;
            }
        }
        return pairs >= 2 && matching * 10 >= pairs * 7;
    }

    /** Falls back byte by byte, so that a mail that mixes the two encodings reads well. */
    private static String utf8Or1252(byte[] bytes, boolean whole) {
        String plain = new String(bytes, StandardCharsets.UTF_8);
        if (plain.indexOf('\uFFFD') < 0) {
            return plain;
        }
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        CoderResult result = decoder.decode(in, out, whole);
        while (result.isError()) {
            out.put(new String(new byte[] {in.get()}, WINDOWS_1252));
            result = decoder.decode(in, out, whole);
        }
        return out.flip().toString();
    }
}

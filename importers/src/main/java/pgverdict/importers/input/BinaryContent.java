package pgverdict.importers.input;

/** Tells text from other content by its decoded start. */
public final class BinaryContent {
    private static final int SAMPLE_LENGTH = 4096;

    private BinaryContent() {}

    /** A crash can leave a stretch of zeros in a log, so a stretch counts as one odd character. */
    public static boolean isBinary(String head) {
        int odd = 0;
        int plain = 0;
        char previous = ' ';
        for (int i = 0; i < head.length() && odd + plain < SAMPLE_LENGTH; i++) {
            char c = head.charAt(i);
            if (c >= ' ' || (c >= '\b' && c <= '\r') || c == '\u001b') {
                plain++;
            } else if (c != 0 || previous != 0) {
                odd++;
            }
            previous = c;
        }
        return odd * 25 > plain || head.startsWith("%PDF-");
    }

    /** Archives have been unpacked by now, so a zip file that is left is an office document. */
    public static boolean isDocument(String head) {
        return head.startsWith("PK\u0003\u0004");
    }
}

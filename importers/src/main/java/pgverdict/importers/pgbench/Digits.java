package pgverdict.importers.pgbench;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads a number of up to seven digits from eight bytes at once, with no branch. A word's first byte is its lowest. */
final class Digits {
    /** A blank as the separator of a field. */
    static final long BLANK = (long) (' ' ^ '0') << 56;

    static final long LINE_FEED = (long) ('\n' ^ '0') << 56;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Digits() {}

    /** Eight bytes, in which each digit has become its value. */
    static long at(byte[] bytes, int at) {
        return (long) WORDS.get(bytes, at) ^ 0x3030303030303030L;
    }

    /** The top bit of the first byte that is no digit, or 64: adding 0x76 sets that bit in any byte over 9. */
    static int end(long word) {
        return Long.numberOfTrailingZeros(((word + 0x7676767676767676L) | word) & 0x8080808080808080L);
    }

    /** The bytes that a field takes with its separator. */
    static int width(int end) {
        return (end >>> 3) + 1;
    }

    /** Moves a field's separator to the top byte, and drops what follows it. Not for eight digits. */
    static long field(long word, int end) {
        return word << ~end;
    }

    /** 0 if the field ends in the separator. */
    static long differs(long field, long separator) {
        return (field ^ separator) >>> 56;
    }

    /** Negative if the field has no digit. */
    static int unlessSome(int end) {
        return end - Byte.SIZE;
    }

    /** Negative if the field has more digits. */
    static int unlessAtMost(int end, int digits) {
        return digits * Byte.SIZE + 7 - end;
    }

    /** Orders fields as their numbers, at less cost than {@link #value}.  */
    static long sortKey(long field) {
        return Long.reverseBytes(field << Byte.SIZE);
    }

    /** Joins neighbouring digits into pairs, fours and all eight, with one multiplication each. */
    static long value(long field) {
        long pairs = (((field << Byte.SIZE) * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
        return (fours * (1 + (10_000L << 32))) >>> 32;
    }

    /** As {@link #value}, for at most four digits. */
    static int smallValue(long field) {
        int pairs = (((int) (field >>> 24) * (1 + (10 << 8))) >>> 8) & 0x00FF00FF;
        return (pairs * (1 + (100 << 16))) >>> 16;
    }
}

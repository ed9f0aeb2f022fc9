package pgverdict.importers.pgbench;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import pgverdict.importers.log.ByteLines;
import pgverdict.importers.log.Damage;
import pgverdict.importers.log.Seconds;

/**
 * The hot loop for per-transaction logs. It reads an ordinary line eight bytes at a time and leaves any other to {@link
 * LogLine}: the first of each second, a failure, an odd spacing, damage. Both ways give the same tally.
 */
final class TransactionScanner implements ByteLines.Sink {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ZEROS = 0x3030303030303030L;
    private static final int UNUSUAL = -1;

    /** A Unix time has ten digits, which with their blank fill two overlapping words. */
    private static final int SECOND_BYTES = 11;

    private static final int SECOND_TAIL = SECOND_BYTES - Long.BYTES;
    private static final long[] POWERS = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000};

    final Damage damage = new Damage();

    private final Transactions tally;
    private final LogFile log;
    private final int columns;
    private final LogLine line = new LogLine();
    private long secondHead;

    /** Starts as a word that no line can have beside {@link #secondHead}, since they overlap. */
    private long secondTail = -1;

    TransactionScanner(LogFile log, Transactions tally) {
        this.log = log;
        this.tally = tally;
        columns = log.columns();
    }

    @Override
    public void lines(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to) {
            int count = 0;
            int next;
            while (at < to && (next = ordinary(bytes, at)) != UNUSUAL) {
                at = next;
                count++;
            }
            damage.countLines(count);
            at = at < to ? unusual(bytes, at) : at;
        }
    }

    @Override
    public void overlongLine() {
        damage.countLines(1);
        damage.damagedLine();
    }

    @Override
    public void unfinishedLine() {
        damage.unfinishedLine();
    }

    /** Returns the start of the next line, or {@link #UNUSUAL} with nothing counted. */
    private int ordinary(byte[] bytes, int start) {
        long word = digitsAt(bytes, start);
        int length = length(word);
        long client = value(word, length);
        int at = start + length;
        int flaws = flaw(bytes[at++], length);

        word = digitsAt(bytes, at);
        length = length(word);
        long number = value(word, length);
        at += length;
        flaws |= (length - 1) >> 31;
        if (length == Long.BYTES) {
            word = digitsAt(bytes, at);
            length = Math.min(3, length(word));
            number = length == 0 ? number : number * POWERS[length] + value(word, length);
            at += length;
        }
        flaws |= bytes[at++] ^ ' ';

        word = digitsAt(bytes, at);
        length = length(word);
        long latency = value(word, length);
        at += length;
        flaws |= flaw(bytes[at++], length);

        int script = bytes[at] - '0';
        flaws |= bytes[at + 1] ^ ' ';
        at += 2;
        boolean sameSecond = wordAt(bytes, at) == secondHead && wordAt(bytes, at + SECOND_TAIL) == secondTail;
        if (flaws != 0 || !sameSecond || script < 0 || script > 9 || client >= LogLine.MAX_CLIENTS) {
            return UNUSUAL;
        }
        at += SECOND_BYTES;

        word = digitsAt(bytes, at);
        length = length(word);
        at += length;
        int end = length == 0 || length > 6
                ? UNUSUAL
                : columns == LogLine.SEVENTH && bytes[at] == '\n' ? at + 1 : rest(bytes, at, latency);
        if (end != UNUSUAL) {
            tally.success((int) client, number, latency, script, value(word, length));
        }
        return end;
    }

    /** Reads the columns after the sixth, and the line's end. */
    private int rest(byte[] bytes, int from, long latency) {
        int at = from;
        long seventh = 0;
        long last = 0;
        for (int column = LogLine.SEVENTH; column < columns; column++) {
            long word = digitsAt(bytes, at + 1);
            int length = length(word);
            if (flaw(bytes[at], length) != 0) {
                return UNUSUAL;
            }
            last = value(word, length);
            seventh = column == LogLine.SEVENTH ? last : seventh;
            at += length + 1;
        }
        at += bytes[at] == '\r' ? 1 : 0;
        if (bytes[at] != '\n') {
            return UNUSUAL;
        }
        tally.extraColumns(latency, seventh, last);
        return at + 1;
    }

    private int unusual(byte[] bytes, int start) {
        int end = line.read(bytes, start);
        damage.countLines(1);
        long second = line.get(LogLine.SECOND);
        if (line.columns() != columns || !line.isTransaction() || !Seconds.isNear(second, log.second())) {
            if (line.columns() != 0) {
                damage.damagedLine();
            }
            return end;
        }
        if (tally.moveTo(second)) {
            expect(second);
        }
        int client = (int) line.get(LogLine.CLIENT);
        long latency = line.get(LogLine.LATENCY);
        if (latency >= 0) {
            tally.success(
                    client,
                    line.get(LogLine.NUMBER),
                    latency,
                    (int) line.get(LogLine.SCRIPT),
                    line.get(LogLine.MICROS));
        } else {
            tally.setback(client, line.get(LogLine.NUMBER), latency == LogLine.SKIPPED, line.get(LogLine.MICROS));
        }
        tally.extraColumns(
                latency, line.get(LogLine.SEVENTH), line.get(columns > LogLine.SEVENTH ? columns - 1 : columns));
        return end;
    }

    /** Spells the second as the lines that follow will, so that they need only compare it. */
    private void expect(long second) {
        secondHead = 0;
        secondTail = -1;
        if (second >= 1_000_000_000L && second < 10_000_000_000L) {
            byte[] text = (second + " ").getBytes(StandardCharsets.US_ASCII);
            secondHead = wordAt(text, 0);
            secondTail = wordAt(text, SECOND_TAIL);
        }
    }

    private static long wordAt(byte[] bytes, int at) {
        return (long) WORDS.get(bytes, at);
    }

    /** Eight bytes, in which each digit has become its value. */
    private static long digitsAt(byte[] bytes, int at) {
        return wordAt(bytes, at) ^ ZEROS;
    }

    /** How many digits the word starts with: adding 0x76 sets the top bit of any byte over 9. */
    private static int length(long word) {
        return Long.numberOfTrailingZeros(((word + 0x7676767676767676L) | word) & 0x8080808080808080L) >>> 3;
    }

    /** Joins neighbouring digits into pairs, fours and all eight, with one multiplication each. */
    private static long value(long word, int length) {
        long digits = word << (Long.SIZE - length * Byte.SIZE);
        long pairs = ((digits * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
        return (fours * (1 + (10_000L << 32))) >>> 32;
    }

    /** 0 if a field has digits and a blank beside it. */
    private static int flaw(byte separator, int length) {
        return (separator ^ ' ') | ((length - 1) >> 31);
    }
}

package pgverdict.runner.load;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows a tool's output while it is written, for the progress lines of pgbench and sysbench. */
final class ProgressTail implements AutoCloseable {
    private static final String NUMBER = "(\\d+(?:\\.\\d+)?)";
    private static final Pattern PGBENCH =
            Pattern.compile("progress: " + NUMBER + " s, " + NUMBER + " tps, lat " + NUMBER);
    private static final Pattern SYSBENCH = Pattern.compile("\\[ " + NUMBER + "s ] thds: \\d+ tps: " + NUMBER);
    private static final int LONGEST_LINE = 500;

    private final InputStream in;
    private final Consumer<Throughput> listener;
    private final StringBuilder line = new StringBuilder();

    ProgressTail(Path output, Consumer<Throughput> listener) throws IOException {
        in = Files.newInputStream(output);
        this.listener = listener;
    }

    void catchUp() throws IOException {
        for (byte next : in.readNBytes(in.available())) {
            if (next == '\n') {
                report();
                line.setLength(0);
            } else if (line.length() < LONGEST_LINE) {
                line.append((char) (next & 0xFF));
            }
        }
    }

    private void report() {
        Matcher pgbench = PGBENCH.matcher(line);
        Matcher sysbench = SYSBENCH.matcher(line);
        if (pgbench.lookingAt()) {
            double tps = Double.parseDouble(pgbench.group(2));
            listener.accept(new Throughput(
                    Double.parseDouble(pgbench.group(1)),
                    tps,
                    tps > 0 ? Double.parseDouble(pgbench.group(3)) : Double.NaN));
        } else if (sysbench.lookingAt()) {
            listener.accept(new Throughput(
                    Double.parseDouble(sysbench.group(1)), Double.parseDouble(sysbench.group(2)), Double.NaN));
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}

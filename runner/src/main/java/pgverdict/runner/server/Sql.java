package pgverdict.runner.server;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import pgverdict.runner.experiment.Spans;
import pgverdict.runner.system.LogText;
import pgverdict.runner.system.RunFailure;
import pgverdict.runner.system.StopSignal;

/** A connection whose every wait can be stopped. A failure is a {@link RunFailure} with the server's words. */
public final class Sql implements AutoCloseable {
    private static final Duration UNLIMITED = Duration.ofDays(30);
    private static final Duration QUERY_LIMIT = Duration.ofMinutes(2);

    private final Connection connection;
    private final StopSignal stop;

    private Sql(Connection connection, StopSignal stop) {
        this.connection = connection;
        this.stop = stop;
    }

    public static Sql connect(Address address, StopSignal stop) {
        Properties properties = new Properties();
        properties.setProperty("user", address.user());
        properties.setProperty("password", address.password());
        properties.setProperty("ApplicationName", "pgverdict");
        properties.setProperty("tcpKeepAlive", "true");
        try {
            return new Sql(
                    Objects.requireNonNull(await(
                            () -> DriverManager.getConnection(address.jdbcUrl(), properties),
                            QUERY_LIMIT,
                            stop,
                            () -> {})),
                    stop);
        } catch (RunFailure failure) {
            boolean unasked = address.password().isEmpty() && failure.reason().contains("password");
            throw new RunFailure("Cannot connect to " + address + ": "
                    + (unasked
                            ? "it needs a password. Set PGPASSWORD, or put it in ~/.pgpass with mode 0600"
                            : failure.reason())
                    + ".");
        }
    }

    /** Lifts the limits that the settings under test would put on our own work. */
    public Sql unrestricted() {
        execute(
                "SELECT set_config(name, CASE vartype WHEN 'bool' THEN 'off' ELSE '0' END, false) FROM pg_settings WHERE name IN"
                        + " ('statement_timeout', 'transaction_timeout', 'idle_session_timeout', 'default_transaction_read_only', 'jit')");
        return this;
    }

    /** May take as long as it likes. */
    public void execute(String sql) {
        run(sql, UNLIMITED);
    }

    /** Each value as text; NULL is empty. */
    List<List<String>> rows(String sql) {
        return run(sql, QUERY_LIMIT);
    }

    String value(String sql) {
        List<List<String>> rows = rows(sql);
        return rows.isEmpty() ? "" : rows.get(0).get(0);
    }

    /** Returns why the server refused it, if it did. */
    public Optional<String> attempt(String sql) {
        try {
            execute(sql);
            return Optional.empty();
        } catch (RunFailure refused) {
            return Optional.of(refused.reason());
        }
    }

    private List<List<String>> run(String sql, Duration limit) {
        try {
            Statement statement = connection.createStatement();
            statement.setEscapeProcessing(false);
            return await(
                    () -> {
                        try (statement) {
                            return statement.execute(sql) ? read(statement.getResultSet()) : List.of();
                        }
                    },
                    limit,
                    stop,
                    () -> abandon(statement));
        } catch (SQLException failure) {
            throw new RunFailure(words(failure));
        }
    }

    private static List<List<String>> read(ResultSet result) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        while (result.next()) {
            List<String> row = new ArrayList<>();
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                row.add(Objects.requireNonNullElse(result.getString(column), ""));
            }
            rows.add(row);
        }
        return rows;
    }

    private void abandon(Statement statement) {
        try {
            statement.cancel();
            connection.abort(Runnable::run);
        } catch (SQLException alreadyGone) {
            System.getLogger("pgverdict").log(System.Logger.Level.DEBUG, "Cancelling a statement", alreadyGone);
        }
    }

    private static <T> T await(Callable<T> work, Duration limit, StopSignal stop, Runnable abandon) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "pgverdict-sql");
        thread.setDaemon(true);
        thread.start();
        long start = System.nanoTime();
        try {
            while (!task.isDone()) {
                thread.join(100);
                if (!task.isDone() && (stop.isRaised() || System.nanoTime() - start > limit.toNanos())) {
                    abandon.run();
                    stop.check();
                    throw new RunFailure("the server gave no answer in " + Spans.roughly(limit));
                }
            }
            return task.get();
        } catch (ExecutionException failure) {
            throw new RunFailure(words(Objects.requireNonNullElse(failure.getCause(), failure)));
        } catch (InterruptedException interrupted) {
            throw new CancellationException("The live run was interrupted");
        }
    }

    private static String words(Throwable failure) {
        return LogText.tidy(String.valueOf(failure.getMessage())
                .replaceFirst("^(ERROR|FATAL): ", "")
                .replaceAll("\\.?\n\\s*(Hint|Detail): ", ". "));
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException alreadyGone) {
            System.getLogger("pgverdict").log(System.Logger.Level.DEBUG, "Closing a connection", alreadyGone);
        }
    }
}

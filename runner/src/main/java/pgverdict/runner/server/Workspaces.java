package pgverdict.runner.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pgverdict.analysis.model.Ids;
import pgverdict.runner.system.LogText;
import pgverdict.runner.system.RunFailure;
import pgverdict.runner.system.StopSignal;

/** The databases and schemas that we make on an existing server. Nothing else there is ever touched. */
final class Workspaces implements AutoCloseable {
    private static final String MARK = "Made by pgverdict for a benchmark. Safe to drop when none is running.";
    private static final String NAME = "^pgverdict_[0-9a-f]{12}_[0-9]+$";
    private static final int FORCED_DROP = 130_000;

    /** Also the name of a session that lasts while we do, by which others know that our work is in use. */
    private final String owner = "pgverdict_" + Secrets.hex(6);

    private final Address home;
    private final StopSignal stop;
    private final Consumer<String> warnings;
    private final List<Workspace> made = new ArrayList<>();
    private @Nullable Sql keeper;
    private int count;

    /** {@code kind} is DATABASE or SCHEMA. */
    record Workspace(Counters.Scope kind, String name) {}

    Workspaces(Address address, StopSignal stop, Consumer<String> warnings) {
        home = new Address(
                address.host(),
                address.port(),
                address.user(),
                address.password(),
                address.database(),
                Map.of(),
                address.ssl());
        this.stop = stop;
        this.warnings = warnings;
    }

    /** Connects again if the server has restarted. */
    private Sql keeper() {
        if (keeper == null || keeper.attempt("SELECT 1").isPresent()) {
            keeper = Sql.connect(home, stop).unrestricted();
            keeper.execute("SET application_name = " + owner);
        }
        return keeper;
    }

    Workspace create(Counters.Scope kind) {
        Workspace workspace = new Workspace(kind, owner + "_" + ++count);
        Sql sql = keeper();
        // Listed first, since a stop may come just as the server has made it.
        made.add(workspace);
        Optional<String> refusal = sql.attempt("CREATE " + kind + " " + workspace.name()
                + (kind == Counters.Scope.DATABASE ? " TEMPLATE template0" : ""));
        if (refusal.isPresent()) {
            made.remove(workspace);
            throw new RunFailure(refusal.get());
        }
        sql.execute("COMMENT ON " + kind + " " + workspace.name() + " IS '" + MARK + "'");
        return workspace;
    }

    void drop(Workspace workspace) {
        drop(keeper(), workspace);
        made.remove(workspace);
    }

    private static void drop(Sql sql, Workspace workspace) {
        String drop = "DROP " + workspace.kind() + " IF EXISTS " + workspace.name();
        if (workspace.kind() == Counters.Scope.SCHEMA) {
            sql.execute(drop + " CASCADE");
        } else if (Integer.parseInt(sql.value("SHOW server_version_num")) < FORCED_DROP
                || sql.attempt(drop + " (FORCE)").isPresent()) {
            // FORCE needs the right to end every session there, an autovacuum's too.
            sql.execute(drop);
        }
    }

    /** Drops what has our kind of name and our mark, belongs to this role, and whose maker is no longer connected. */
    void clearLeftovers() {
        String query = "SELECT kind, name FROM ("
                + "SELECT 'DATABASE' AS kind, datname AS name, datdba AS owner, shobj_description(oid, 'pg_database') AS mark FROM pg_database"
                + " UNION ALL SELECT 'SCHEMA', nspname, nspowner, obj_description(oid, 'pg_namespace') FROM pg_namespace) AS made"
                + " WHERE name ~ '" + NAME + "' AND mark = '" + MARK + "' AND pg_get_userbyid(owner) = current_user"
                + " AND NOT EXISTS (SELECT FROM pg_stat_activity WHERE application_name = left(name, " + owner.length()
                + "))";
        Sql sql = keeper();
        for (List<String> row : sql.rows(query)) {
            Workspace leftover = new Workspace(Counters.Scope.valueOf(row.get(0)), row.get(1));
            if (dropOrWarn(() -> drop(sql, leftover), leftover)) {
                warnings.accept("Dropped " + describe(leftover) + ", which an interrupted run had left.");
            }
        }
    }

    @Override
    public void close() {
        for (Workspace workspace : made) {
            dropOrWarn(
                    () -> {
                        // This must go on after a stop, but not for ever.
                        try (Sql sql = Sql.connect(home, new StopSignal()).unrestricted()) {
                            sql.execute("SET statement_timeout = '45s'");
                            drop(sql, workspace);
                        }
                    },
                    workspace);
        }
        if (keeper != null) {
            keeper.close();
        }
    }

    private boolean dropOrWarn(Runnable drop, Workspace workspace) {
        try {
            drop.run();
            return true;
        } catch (RunFailure failure) {
            warnings.accept("Could not drop " + describe(workspace) + ": " + LogText.tidy(failure.reason())
                    + ". The next run there tries again.");
            return false;
        }
    }

    private String describe(Workspace workspace) {
        return Ids.of(workspace.kind()) + " " + workspace.name() + " on " + home.host() + ":" + home.port();
    }
}

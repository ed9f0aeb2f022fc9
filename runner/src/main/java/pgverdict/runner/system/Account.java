package pgverdict.runner.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Who runs the throwaway servers. PostgreSQL refuses to run as root.
 *
 * @param switcher the words that make a command run as it; empty when it is the user
 */
public record Account(String name, int uid, List<String> switcher) {
    private static final String UNPRIVILEGED = "nobody";

    public Account {
        switcher = List.copyOf(switcher);
    }

    /** The user; for root, whoever called sudo, or else nobody. */
    public static Account forServers(Map<String, String> environment) {
        Account user = ofUser();
        if (user.uid() != 0) {
            return user;
        }
        String caller = environment.getOrDefault("SUDO_USER", "");
        String name = id("-u", caller).orElse(0) == 0 ? UNPRIVILEGED : caller;
        int uid = id("-u", name)
                .orElseThrow(() -> new RunFailure("PostgreSQL does not run as root, and there is no user " + name
                        + " to run it as. Start pgverdict as an ordinary user."));
        List<String> switcher = Programs.system("setpriv")
                .map(setpriv -> List.of(
                        setpriv, "--reuid=" + uid, "--regid=" + id("-g", name).orElse(uid), "--clear-groups"))
                .or(() -> Programs.system("runuser").map(runuser -> List.of(runuser, "-u", name, "--")))
                .or(() -> Programs.system("sudo").map(sudo -> List.of(sudo, "-n", "-u", name, "--")))
                .orElseThrow(
                        () -> new RunFailure("PostgreSQL does not run as root, and none of setpriv, runuser and sudo"
                                + " is here to change user. Start pgverdict as an ordinary user."));
        return new Account(name, uid, switcher);
    }

    public static Account ofUser() {
        return new Account(System.getProperty("user.name", ""), ownUid(), List.of());
    }

    static int ownUid() {
        return number(List.of("id", "-u"))
                .orElseThrow(() ->
                        new RunFailure("Live runs need Linux or macOS, and the command 'id' gives no answer here."));
    }

    private static OptionalInt id(String option, String name) {
        return name.isEmpty() ? OptionalInt.empty() : number(List.of("id", option, "--", name));
    }

    private static OptionalInt number(List<String> command) {
        String answer = Programs.ask(command).text();
        return answer.matches("-?\\d{1,10}") ? OptionalInt.of((int) Long.parseLong(answer)) : OptionalInt.empty();
    }

    public List<String> running(List<String> command) {
        return Stream.concat(switcher.stream(), command.stream()).toList();
    }

    /** Whether it may enter a folder, or run a program. */
    public boolean canUse(Path path) {
        return switcher.isEmpty()
                ? Files.isExecutable(path)
                : Programs.ask(running(List.of("test", "-x", path.toString()))).succeeded();
    }

    public void take(Path path) throws IOException {
        if (!switcher.isEmpty()) {
            Files.setAttribute(path, "unix:uid", uid, LinkOption.NOFOLLOW_LINKS);
        }
    }
}

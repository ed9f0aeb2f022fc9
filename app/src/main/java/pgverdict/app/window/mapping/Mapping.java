package pgverdict.app.window.mapping;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import pgverdict.analysis.model.Problem;
import pgverdict.analysis.model.Source;
import pgverdict.app.window.sources.Problems;
import pgverdict.app.window.state.Notice;
import pgverdict.app.window.state.Threads;
import pgverdict.app.window.state.Workbench;
import pgverdict.importers.input.PastedText;
import pgverdict.importers.study.Study;
import pgverdict.importers.table.DecimalMark;
import pgverdict.importers.table.TableOptions;
import pgverdict.importers.table.UnderstoodTable;

/** A trial of how some sources are read. Nothing reaches the open study until it is accepted. */
final class Mapping {
    private final Workbench open;
    private final Workbench draft;
    private final boolean pasting;
    private String text;
    private boolean adding = true;

    private Mapping(Workbench open, Workbench draft, boolean pasting, String text) {
        this.open = open;
        this.draft = draft;
        this.pasting = pasting;
        this.text = text;
    }

    static Mapping ofOpenStudy(Workbench open, Consumer<Notice> notices) {
        return new Mapping(open, open.draft(notices), false, "");
    }

    static Mapping ofPasted(Workbench open, Threads threads, Consumer<Notice> notices, String text, boolean adding) {
        Mapping mapping = new Mapping(open, new Workbench(threads, notices), true, text);
        mapping.setAdding(adding && open.study().get().hasSources());
        return mapping;
    }

    Workbench draft() {
        return draft;
    }

    boolean isPasting() {
        return pasting;
    }

    /** Whether accepting changes the open study, as opposed to replacing it. */
    boolean isAdding() {
        return adding;
    }

    String text() {
        return text;
    }

    void setAdding(boolean value) {
        adding = value;
        draft.change("", unused -> withText(adding ? open.study().get() : Study.EMPTY));
    }

    /** Roles that were set are kept for as long as their table's first row is. */
    void setText(String value) {
        text = value;
        Study base = adding ? open.study().get() : Study.EMPTY;
        draft.change("", now -> withText(base).withTables(now.tables()));
    }

    /** While pasting, only the pasted text's. */
    List<UnderstoodTable> tables() {
        List<UnderstoodTable> all =
                draft.loaded().map(loaded -> loaded.opened().tables()).orElse(List.of());
        return all.stream().filter(table -> concerns(table.source())).toList();
    }

    List<Problem> problems() {
        return Problems.sorted(draft.answer().get().result()).stream()
                .filter(problem -> problem.kind() != Problem.Kind.SKIPPED || pasting)
                .filter(problem -> !text.isBlank() || !pasting)
                .filter(problem -> !adding || concerns(problem.source()))
                .toList();
    }

    void setRole(UnderstoodTable table, int column, String role) {
        // The table as shown may lag behind a role that was set a moment ago.
        List<String> roles = new ArrayList<>(table.roles());
        List<String> set = draft.study().get().tables().mappings().get(table.id());
        if (set != null
                && set.size() == roles.size()
                && draft.reading().active().get()) {
            roles = new ArrayList<>(set);
        }
        roles.set(column, role.isBlank() ? "-" : role.strip());
        setRoles(table, roles);
    }

    /** Takes a proposal as it stands, which is how a declined table comes to be read. */
    void setRoles(UnderstoodTable table, List<String> roles) {
        // A --columns flag beats every mapping, so it has to go.
        draft.change(
                "",
                now -> now.withTables(new TableOptions(
                                List.of(), now.tables().decimal(), now.tables().mappings()))
                        .withMapping(table.id(), roles));
    }

    boolean hasOwnRoles(UnderstoodTable table) {
        return draft.study().get().tables().mappings().containsKey(table.id());
    }

    void forgetRoles(UnderstoodTable table) {
        draft.change("", now -> {
            Map<String, List<String>> mappings =
                    new LinkedHashMap<>(now.tables().mappings());
            mappings.remove(table.id());
            return now.withTables(
                    new TableOptions(now.tables().columns(), now.tables().decimal(), mappings));
        });
    }

    void setDecimal(Optional<DecimalMark> mark) {
        draft.change(
                "",
                now -> now.withTables(new TableOptions(
                        now.tables().columns(), mark.orElse(null), now.tables().mappings())));
    }

    /** The study's own pattern, or else the one that was guessed; empty if paths give no labels. */
    String layout() {
        return Optional.ofNullable(draft.study().get().layout())
                .or(() -> draft.loaded().map(loaded -> loaded.opened().layout()))
                .orElse("");
    }

    /** No pattern at all has it guessed again. */
    void setLayout(String pattern) {
        draft.change("", now -> now.withLayout(pattern.isBlank() ? null : pattern.strip()));
    }

    boolean canAccept() {
        boolean settled = !draft.reading().active().get() && !draft.analysing().get();
        return settled && !draft.answer().get().result().runs().isEmpty() && !(pasting && text.isBlank());
    }

    void accept() {
        if (adding) {
            open.adopt(pasting ? "paste" : "change how the sources are read", draft);
        } else {
            open.openDraft(draft);
        }
    }

    private Study withText(Study base) {
        return text.isBlank() ? base : base.withPasted(text);
    }

    private boolean concerns(Source source) {
        List<PastedText> texts = draft.study().get().texts();
        return !pasting
                || (!text.isBlank()
                        && source.path().equals(texts.get(texts.size() - 1).name()));
    }
}

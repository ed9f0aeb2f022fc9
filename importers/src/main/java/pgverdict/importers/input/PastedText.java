package pgverdict.importers.input;

/**
 * Text that has no file. Passwords are masked at once, since it is saved inside the study.
 *
 * @param name stands in for a file's name in run ids and sources
 */
public record PastedText(String name, String text) {
    public PastedText {
        if (name.isBlank()) {
            throw new IllegalArgumentException("a pasted text needs a name");
        }
        text = Passwords.redact(text);
    }
}

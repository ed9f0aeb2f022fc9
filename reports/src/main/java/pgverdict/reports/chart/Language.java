package pgverdict.reports.chart;

import java.util.Locale;
import pgverdict.analysis.model.Ids;

/** The languages of charts, tables and posts. Each has a bundle in {@code reports.internal.words}. */
public enum Language {
    EN,
    DE,
    NL;

    /** As the language calls itself. */
    public String ownName() {
        Locale locale = Locale.forLanguageTag(Ids.of(this));
        return locale.getDisplayLanguage(locale);
    }
}

package pgverdict.reports.text;

import pgverdict.analysis.result.Result;

/** The comparison for a mailing list: plain text within 72 columns. */
public final class MailText {
    private MailText() {}

    public static String comparison(Result result) {
        return PlainPage.mail(page -> ComparisonDocument.write(result, page));
    }
}

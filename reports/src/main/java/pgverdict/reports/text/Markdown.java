package pgverdict.reports.text;

import pgverdict.analysis.result.Result;

/** The comparison for a blog post or a pull request. */
public final class Markdown {
    private Markdown() {}

    public static String comparison(Result result) {
        MarkdownPage page = new MarkdownPage();
        ComparisonDocument.write(result, page);
        return page.toString();
    }
}

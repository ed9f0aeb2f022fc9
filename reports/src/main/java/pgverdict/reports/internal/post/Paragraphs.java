package pgverdict.reports.internal.post;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.markdown.MarkdownRenderer;

/** A user's Markdown. Its emphasis, links and lists count; HTML and a site generator's tags stay text. */
public final class Paragraphs {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder()
            .extensions(TABLES)
            .enabledBlockTypes(Set.of(
                    Heading.class,
                    BlockQuote.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ListBlock.class,
                    ThematicBreak.class))
            .build();
    /** The brace that opens a tag of Jekyll's or Hugo's. */
    private static final Pattern TAG_START = Pattern.compile("\\{(?=[{%:])");

    private Paragraphs() {}

    public static String html(String markdown) {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .sanitizeUrls(true)
                .build()
                .render(PARSER.parse(markdown));
    }

    public static String markdown(String markdown) {
        Node document = PARSER.parse(markdown);
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(HtmlInline html) {
                html.setLiteral(withoutTags(html.getLiteral().replace("<", "&lt;")));
            }

            @Override
            public void visit(Link link) {
                link.setDestination(new DefaultUrlSanitizer().sanitizeLinkUrl(link.getDestination()));
                visitChildren(link);
            }

            @Override
            public void visit(Text text) {
                List<String> parts = List.of(TAG_START.split(text.getLiteral(), -1));
                for (String part : parts.subList(0, parts.size() - 1)) {
                    HtmlInline brace = new HtmlInline();
                    brace.setLiteral("&#123;");
                    text.insertBefore(new Text(part));
                    text.insertBefore(brace);
                }
                text.setLiteral(parts.get(parts.size() - 1));
            }
        });
        return MarkdownRenderer.builder()
                .extensions(TABLES)
                .build()
                .render(document)
                .stripTrailing();
    }

    /** For text that is escaped otherwise. */
    public static String withoutTags(String text) {
        return TAG_START.matcher(text).replaceAll("&#123;");
    }
}

package pgverdict.reports.export;

import java.io.IOException;
import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGIDGenerator;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import pgverdict.reports.Printable;

/** Real vector SVG, which looks the same without the font and carries its alt text. */
final class Svg {
    static final String NAMESPACE = "http://www.w3.org/2000/svg";

    private Svg() {}

    static String document(SizedChart chart) throws IOException {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + element(chart, "");
    }

    static String element(SizedChart chart, String idPrefix) throws IOException {
        Document document = emptyDocument();
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
        context.setComment(null);
        context.setPrecision(3);
        context.setIDGenerator(new SVGIDGenerator() {
            @Override
            public String generateID(String prefix) {
                return super.generateID(idPrefix + prefix);
            }
        });
        Element glyphs = document.createElementNS(NAMESPACE, "defs");
        OutlinedTextSvg graphics = new OutlinedTextSvg(context, glyphs);
        chart.draw(graphics);
        Element root = graphics.getRoot();
        root.setAttribute("width", Integer.toString(chart.width()));
        root.setAttribute("height", Integer.toString(chart.height()));
        root.setAttribute("viewBox", "0 0 " + chart.width() + " " + chart.height());
        root.setAttribute("role", "img");
        // The first child is Batik's own list of definitions, whose id would be the same in every chart of a page.
        ((Element) root.getElementsByTagName("defs").item(0)).removeAttribute("id");
        root.insertBefore(glyphs, root.getFirstChild());
        root.insertBefore(textElement(document, "desc", chart.chart().altText()), glyphs);
        root.insertBefore(
                textElement(document, "title", Printable.line(chart.chart().title())), root.getFirstChild());
        StringWriter text = new StringWriter();
        graphics.stream(root, text, false, false);
        // Batik's own prolog names a DTD on the web, and it ends lines as the platform does.
        String xml = text.toString().replace("\r\n", "\n");
        return xml.substring(xml.indexOf("<svg"));
    }

    static Element textElement(Document document, String name, String text) {
        Element element = document.createElementNS(NAMESPACE, name);
        element.appendChild(document.createTextNode(text));
        return element;
    }

    private static Document emptyDocument() {
        try {
            return DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("This Java has no XML support", e);
        }
    }
}

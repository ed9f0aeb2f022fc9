package pgverdict.reports.export;

import java.awt.Font;
import java.awt.Graphics;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextLayout;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGPath;
import org.w3c.dom.Element;
import pgverdict.styles.Typeface;

/**
 * Live text would clip where a viewer lacks the font. So each glyph's outline is defined once and then reused, under an
 * unpainted copy of the words that can be searched and selected.
 */
final class OutlinedTextSvg extends SVGGraphics2D {
    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
    private static final String XLINK = "http://www.w3.org/1999/xlink";

    private final Element definitions;
    private final Map<Map.Entry<Font, Integer>, String> glyphIds;

    OutlinedTextSvg(SVGGeneratorContext context, Element definitions) {
        super(context, true);
        this.definitions = definitions;
        this.glyphIds = new HashMap<>();
    }

    private OutlinedTextSvg(OutlinedTextSvg parent) {
        super(parent);
        this.definitions = parent.definitions;
        this.glyphIds = parent.glyphIds;
    }

    @Override
    public Graphics create() {
        return new OutlinedTextSvg(this);
    }

    @Override
    public void drawString(String text, float x, float y) {
        Font font = getFont();
        TextLayout layout = new TextLayout(text, font, EXACT);
        Element line = element("g");
        line.setAttribute("transform", "translate(" + number(x) + " " + number(y) + ")");
        line.setAttribute("stroke", "none");
        if (layout.isLeftToRight() && font.getFamily(Locale.ROOT).startsWith(Typeface.FAMILY)) {
            addGlyphs(
                    line,
                    font.layoutGlyphVector(EXACT, text.toCharArray(), 0, text.length(), Font.LAYOUT_LEFT_TO_RIGHT));
        } else {
            line.appendChild(path(layout.getOutline(null)));
        }
        Element words = Svg.textElement(getDOMFactory(), "text", text);
        words.setAttribute("fill-opacity", "0");
        words.setAttribute("font-family", Typeface.FAMILY + ", sans-serif");
        words.setAttribute("font-size", number(font.getSize2D()));
        words.setAttribute("textLength", number(layout.getAdvance()));
        line.appendChild(words);
        domGroupManager.addElement(line);
    }

    private void addGlyphs(Element line, GlyphVector glyphs) {
        for (int i = 0; i < glyphs.getNumGlyphs(); i++) {
            float x = (float) glyphs.getGlyphPosition(i).getX();
            float y = (float) glyphs.getGlyphPosition(i).getY();
            Shape outline = glyphs.getGlyphOutline(i, -x, -y);
            if (outline.getBounds2D().isEmpty()) {
                continue;
            }
            String id = glyphIds.computeIfAbsent(
                    Map.entry(glyphs.getFont(), glyphs.getGlyphCode(i)), glyph -> define(outline));
            Element use = element("use");
            use.setAttributeNS(XLINK, "xlink:href", "#" + id);
            use.setAttribute("x", number(x));
            if (y != 0) {
                use.setAttribute("y", number(y));
            }
            line.appendChild(use);
        }
    }

    private String define(Shape outline) {
        String id = getGeneratorContext().getIDGenerator().generateID("g");
        Element path = path(outline);
        path.setAttribute("id", id);
        definitions.appendChild(path);
        return id;
    }

    private Element path(Shape outline) {
        Element path = element("path");
        path.setAttribute("d", SVGPath.toSVGPathData(outline, getGeneratorContext()));
        return path;
    }

    private Element element(String name) {
        return getDOMFactory().createElementNS(Svg.NAMESPACE, name);
    }

    private String number(double value) {
        return getGeneratorContext().doubleString(value);
    }
}

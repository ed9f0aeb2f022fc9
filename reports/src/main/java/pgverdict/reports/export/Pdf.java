package pgverdict.reports.export;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import pgverdict.reports.Printable;

/** One vector page. Text is drawn as outlines, because PDFBox cannot embed an OpenType font such as Inter. */
final class Pdf {
    private static final float POINTS_PER_PIXEL = 0.75f;

    private Pdf() {}

    static byte[] of(SizedChart chart) throws IOException {
        float width = chart.width() * POINTS_PER_PIXEL;
        float height = chart.height() * POINTS_PER_PIXEL;
        try (PDDocument document = new PDDocument()) {
            PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, width, height);
            graphics.scale(POINTS_PER_PIXEL, POINTS_PER_PIXEL);
            chart.draw(graphics);
            graphics.dispose();
            PDPage page = new PDPage(new PDRectangle(width, height));
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.drawForm(graphics.getXFormObject());
            }
            document.getDocumentInformation()
                    .setTitle(Printable.line(chart.chart().title()));
            document.getDocumentInformation().setSubject(chart.chart().altText());
            document.getDocumentInformation().setCreator("pgverdict");
            // The file's id would otherwise come from the clock.
            document.setDocumentId(0L);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        }
    }
}

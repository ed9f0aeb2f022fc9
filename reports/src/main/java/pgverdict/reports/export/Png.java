package pgverdict.reports.export;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A raster image, with the alt text as its description. */
final class Png {
    private static final String METADATA = "javax_imageio_png_1.0";
    private static final double MOST_PIXELS = 100e6;

    private Png() {}

    /** A chart too large for memory at this scale gets the largest scale that fits. */
    static BufferedImage image(SizedChart chart, double wanted) {
        double scale = Math.min(wanted, Math.sqrt(MOST_PIXELS / chart.width() / chart.height()));
        BufferedImage image = new BufferedImage(
                Math.max(1, (int) (chart.width() * scale)),
                Math.max(1, (int) (chart.height() * scale)),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.scale(scale, scale);
            chart.draw(graphics);
        } finally {
            graphics.dispose();
        }
        return image;
    }

    static byte[] of(SizedChart chart, double scale) throws IOException {
        BufferedImage image = image(chart, scale);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
            metadata.mergeTree(METADATA, description(chart.chart().altText()));
            writer.setOutput(out);
            writer.write(new IIOImage(image, null, metadata));
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static IIOMetadataNode description(String text) {
        IIOMetadataNode entry = new IIOMetadataNode("iTXtEntry");
        entry.setAttribute("keyword", "Description");
        entry.setAttribute("compressionFlag", "FALSE");
        entry.setAttribute("compressionMethod", "0");
        entry.setAttribute("languageTag", "en");
        entry.setAttribute("translatedKeyword", "");
        entry.setAttribute("text", text);
        IIOMetadataNode chunk = new IIOMetadataNode("iTXt");
        chunk.appendChild(entry);
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(chunk);
        return root;
    }
}

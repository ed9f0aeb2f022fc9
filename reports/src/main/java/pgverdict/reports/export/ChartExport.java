package pgverdict.reports.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pgverdict.analysis.model.Ids;
import pgverdict.reports.chart.Chart;

/** Charts as files. It needs no display, and the same chart gives the same bytes. */
public final class ChartExport {
    /** The formats, by the extension of their files. */
    public enum Format {
        PNG,
        SVG,
        PDF;

        public static Optional<Format> of(Path file) {
            return Ids.parse(Format.class, OutputFiles.extension(file));
        }
    }

    private ChartExport() {}

    /**
     * Writes the format that the extension names, whole or not at all.
     *
     * @throws IOException with a message for the user
     */
    public static void write(Chart chart, Path file, ChartSize size) throws IOException {
        Format format = Format.of(file)
                .orElseThrow(() ->
                        new IOException("Cannot write " + file + ": a chart's name must end in .png, .svg or .pdf."));
        OutputFiles.write(Map.of(file, bytes(chart, format, size)));
    }

    /** What a file of this format would hold. */
    public static byte[] bytes(Chart chart, Format format, ChartSize size) throws IOException {
        SizedChart sized = SizedChart.of(chart, size);
        return switch (format) {
            case PNG -> Png.of(sized, size.scale());
            case SVG -> Svg.document(sized).getBytes(StandardCharsets.UTF_8);
            case PDF -> Pdf.of(sized);
        };
    }

    /** What a PNG would show. */
    public static BufferedImage image(Chart chart, ChartSize size) {
        return Png.image(SizedChart.of(chart, size), size.scale());
    }

    /** An {@code svg} element for a web page. Its ids start with the prefix, which must differ between a page's charts. */
    public static String inlineSvg(Chart chart, ChartSize size, String idPrefix) throws IOException {
        return Svg.element(SizedChart.of(chart, size), idPrefix);
    }

    /** Says so when the size leaves the text too small to read well, or something cannot be drawn. */
    public static Optional<String> warning(Chart chart, ChartSize size) {
        SizedChart sized = SizedChart.of(chart, size);
        List<String> all = new ArrayList<>(chart.warnings(sized.width() / sized.zoom(), sized.height() / sized.zoom()));
        double share = sized.textSize();
        if (share < 0.7) {
            all.add("To fit this size the text shrank to " + Math.round(share * 100)
                    + "%. Give a larger size, or a width alone, or show fewer cells.");
        }
        return all.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", all));
    }
}

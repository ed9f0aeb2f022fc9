package pgverdict.reports.chart;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pgverdict.reports.Terms;
import pgverdict.styles.Tone;

/**
 * What a chart shows, before it has a size.
 *
 * @param description the data in words, for the alt text
 */
record Figure(
        String title,
        String subtitle,
        List<Key> legend,
        List<Section> sections,
        List<String> footnotes,
        String description) {

    /** One metric's panels under their heading. */
    record Section(String heading, String note, List<Panel> panels) {
        /** Says so in the note where an axis is logarithmic. */
        static Section ofValues(String heading, String direction, List<Panel> panels) {
            long logs = panels.stream()
                    .filter(panel -> Stream.of(panel.x(), panel.y())
                            .anyMatch(scale -> scale instanceof NumberScale numbers && numbers.log()))
                    .count();
            String log = logs == panels.size() ? "log scale" : "log scale in some panels";
            return new Section(heading, Terms.join(" · ", logs == 0 ? "" : log, direction), panels);
        }
    }

    /**
     * One plot.
     *
     * @param leastWidth of the area within the axes, below which the panel should get a row to itself
     * @param side columns of text to the right, with an entry for each name of the vertical axis
     * @param content draws the data, once the area is known
     */
    record Panel(String title, Scale x, Scale y, double leastWidth, List<SideColumn> side, Consumer<Plotter> content) {
        private static final double USUAL_LEAST_WIDTH = 170;

        Panel(String title, Scale x, Scale y, Consumer<Plotter> content) {
            this(title, x, y, USUAL_LEAST_WIDTH, List.of(), content);
        }

        /** With room for so many pixels to each name of the horizontal axis. */
        Panel withSlots(double pixels) {
            return new Panel(title, x, y, Math.max(leastWidth, pixels * (x.max() - x.min())), side, content);
        }
    }

    record SideColumn(String title, Pen.Align align, List<SideText> entries) {}

    record SideText(String text, Tone tone, boolean strong) {
        static final SideText BLANK = new SideText("", Tone.TEXT, false);
    }
}

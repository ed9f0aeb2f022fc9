package pgverdict.app.window.overview;

import javafx.scene.layout.Region;

/**
 * Gives the selected row's card the room that the table does not need: below a table of few rows, and else beside it.
 */
final class TableAndCard extends Region {
    private static final double GAP = 10;
    private static final double LEAST_HEIGHT = 120;
    private static final double LEAST_CARD_SHARE = 0.27;
    private static final double MOST_CARD_SHARE = 0.6;

    private final OverviewTables table;
    private final SelectedCell card;

    TableAndCard(OverviewTables table, SelectedCell card) {
        this.table = table;
        this.card = card;
        getChildren().addAll(table.node(), card.node());
        table.onChange(this::requestLayout);
    }

    /** The charts above give way before the verdict is cut. */
    @Override
    protected double computeMinHeight(double width) {
        return getWidth() > 0 && card.node().isManaged()
                ? Math.max(LEAST_HEIGHT, Math.min(heightStacked(), card.heightForVerdict(cardWidthBeside())))
                : LEAST_HEIGHT;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double height = getHeight();
        if (!card.node().isManaged()) {
            table.node().resizeRelocate(0, 0, width, height);
        } else if (heightStacked() <= height) {
            double rows = snapSizeY(table.heightNeeded(width));
            table.node().resizeRelocate(0, 0, width, rows);
            card.node().resizeRelocate(0, rows + GAP, width, height - rows - GAP);
        } else {
            double beside = cardWidthBeside();
            table.node().resizeRelocate(0, 0, width - beside - GAP, height);
            card.node().resizeRelocate(width - beside, 0, beside, height);
        }
    }

    private double heightStacked() {
        return snapSizeY(table.heightNeeded(getWidth())) + GAP + card.heightForVerdict(getWidth());
    }

    private double cardWidthBeside() {
        double spare = getWidth() - GAP - table.widthNeeded();
        return snapSizeX(Math.max(LEAST_CARD_SHARE * getWidth(), Math.min(MOST_CARD_SHARE * getWidth(), spare)));
    }
}

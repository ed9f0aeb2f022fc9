package pgverdict.app.window.parts;

import eu.hansolo.tilesfx.Tile;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Tooltip;

/** A TilesFX tile for one {@link Figure}. */
public final class FigureTile {
    private final Tile tile = new Tile(Tile.SkinType.CUSTOM);
    private final Tooltip help = Texts.tooltip("");

    public FigureTile() {
        tile.setAnimated(false);
        tile.setFocusTraversable(false);
        tile.setSkin(new FigureSkin(tile));
        tile.getStyleClass().add("figure-tile");
        tile.setMinSize(0, FigureSkin.HEIGHT);
        tile.setPrefSize(1, FigureSkin.HEIGHT);
        tile.setMaxSize(Double.MAX_VALUE, FigureSkin.HEIGHT);
        tile.setTooltip(help);
        tile.setAccessibleRole(AccessibleRole.TEXT);
    }

    public Tile node() {
        return tile;
    }

    public void show(Figure figure) {
        tile.setTitle(figure.title());
        tile.setDescription(figure.value());
        tile.setText(figure.caption());
        tile.setAccessibleText(figure.title() + ": " + figure.value() + ", " + figure.caption());
        help.setText(figure.title() + ": " + figure.value() + "\n" + figure.caption() + "\n\n" + figure.help());
        Marks.colour(tile, figure.mark());
        ((FigureSkin) tile.getSkin()).show(figure.mark(), figure.gauge());
    }
}

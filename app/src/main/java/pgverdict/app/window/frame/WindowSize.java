package pgverdict.app.window.frame;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import pgverdict.app.window.preferences.Preferences;

/** Gives the stage its remembered size, within the screen, and remembers the last one. */
final class WindowSize {
    private static final int MIN_WIDTH = 1024;
    private static final int MIN_HEIGHT = 620;

    private WindowSize() {}

    static Scene restore(Stage stage, Parent root, Preferences preferences) {
        Rectangle2D screen = javafx.stage.Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), Math.max(MIN_WIDTH, preferences.width()));
        double height = Math.min(screen.getHeight(), Math.max(MIN_HEIGHT, preferences.height()));
        Scene scene = new Scene(root, width, height);
        stage.setScene(scene);
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setMinWidth(Math.min(MIN_WIDTH, width));
        stage.setMinHeight(Math.min(MIN_HEIGHT, height));
        stage.setMaximized(preferences.maximized());
        insist(stage, width, height);
        return scene;
    }

    // With some window managers, GTK forgets the size that was asked for and opens the window at its least.
    private static void insist(Stage stage, double width, double height) {
        InvalidationListener shrunk = size -> Platform.runLater(() -> {
            boolean atLeast = stage.getWidth() <= stage.getMinWidth() && stage.getHeight() <= stage.getMinHeight();
            if (atLeast && !stage.isMaximized()) {
                stage.setWidth(width);
                stage.setHeight(height);
                stage.centerOnScreen();
            }
        });
        stage.widthProperty().addListener(shrunk);
        stage.heightProperty().addListener(shrunk);
        PauseTransition opening = new PauseTransition(Duration.seconds(3));
        opening.setOnFinished(event -> {
            stage.widthProperty().removeListener(shrunk);
            stage.heightProperty().removeListener(shrunk);
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> Platform.runLater(opening::play));
    }

    /** A maximized window keeps the size that it will go back to. */
    static Preferences remember(Stage stage, Preferences known) {
        return stage.isMaximized()
                ? known.withSize(known.width(), known.height(), true)
                : known.withSize((int) stage.getWidth(), (int) stage.getHeight(), false);
    }
}

package pgverdict.app.window.parts;

import javafx.scene.Node;

/** The content of one tab. It is refreshed only while it is in view, so hidden tabs cost nothing. */
public interface Screen {
    Node node();

    void refresh();
}

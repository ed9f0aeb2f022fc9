/**
 * The Figures tab. {@code PostEdits} changes the post, and {@code FiguresView} shows it.
 */
package pgverdict.app.window.figures;

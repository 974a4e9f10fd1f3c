/** The window's large pane: the board as bubbles, the menus and the map. It draws, and says what a click means. */
@NullMarked
package deadwater.gui.pane;

import org.jspecify.annotations.NullMarked;

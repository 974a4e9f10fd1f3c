/** What a host shows of the game at one moment: copies of the screen and the board, and glowing LEDs. */
@NullMarked
package deadwater.gui.picture;

import org.jspecify.annotations.NullMarked;

/** Draws a level on a panel of any size, in as many shades as the panel has. */
@NullMarked
package deadwater.leds.board;

import org.jspecify.annotations.NullMarked;

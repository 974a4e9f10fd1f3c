/** What a screen shows, as plain values that the LEDs, the window and the terminal each draw in their own way. */
@NullMarked
package deadwater.game.model;

import org.jspecify.annotations.NullMarked;

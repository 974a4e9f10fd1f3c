/** A level in motion, as every view of the game sees it. */
@NullMarked
package deadwater.leds.animation;

import org.jspecify.annotations.NullMarked;

/** Draws everything that is not a board: cards, menus, codes, the title and a result. */
@NullMarked
package deadwater.leds.cards;

import org.jspecify.annotations.NullMarked;

/** The lessons, which play themselves until the player takes over, and the introduction to a level. */
@NullMarked
package deadwater.game.screens.lesson;

import org.jspecify.annotations.NullMarked;

/** The screens of a level: the board, the hint and the result. */
@NullMarked
package deadwater.game.screens.play;

import org.jspecify.annotations.NullMarked;

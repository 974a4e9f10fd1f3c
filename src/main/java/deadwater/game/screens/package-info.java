/** What every screen is: it takes presses, draws a picture, and says where the game goes next. */
@NullMarked
package deadwater.game.screens;

import org.jspecify.annotations.NullMarked;

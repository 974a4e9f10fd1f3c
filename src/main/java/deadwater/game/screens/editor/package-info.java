/** The level editor as the seven buttons and the LEDs have it. */
@NullMarked
package deadwater.game.screens.editor;

import org.jspecify.annotations.NullMarked;

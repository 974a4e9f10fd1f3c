/** What plays by itself: the title, lessons, a level's introduction and the attract loop. */
@NullMarked
package deadwater.game.screens.show;

import org.jspecify.annotations.NullMarked;

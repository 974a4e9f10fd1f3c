/** Pictures of the game that are taken off the game thread: glowing LEDs, GIFs and snapshots of an animation. */
@NullMarked
package deadwater.desktop.picture;

import org.jspecify.annotations.NullMarked;

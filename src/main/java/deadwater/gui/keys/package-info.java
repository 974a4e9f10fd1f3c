/** What the keys of a keyboard do, which the window and the terminal share. */
@NullMarked
package deadwater.gui.keys;

import org.jspecify.annotations.NullMarked;

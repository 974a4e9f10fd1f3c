/** Smooth drawings of a level and its pieces, for the window, the editor and still pictures. They need no screen. */
@NullMarked
package deadwater.gui.art;

import org.jspecify.annotations.NullMarked;

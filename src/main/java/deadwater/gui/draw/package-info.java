/** Shapes, colours and a pen, over the one {@link deadwater.gui.draw.Surface} that a host supplies. */
@NullMarked
package deadwater.gui.draw;

import org.jspecify.annotations.NullMarked;

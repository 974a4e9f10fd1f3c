/** The Swing window: the host of a {@link deadwater.gui.Desk}. Everything here runs on the event thread unless it says otherwise. */
@NullMarked
package deadwater.desktop.window;

import org.jspecify.annotations.NullMarked;

/** The Swing window: the host of a {@link deadwater.gui.Gui}. Everything here runs on the event thread unless it says otherwise. */
@NullMarked
package deadwater.hosts.desktop.window;

import org.jspecify.annotations.NullMarked;

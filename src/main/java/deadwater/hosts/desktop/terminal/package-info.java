/** The game in a text terminal, through JLine. */
@NullMarked
package deadwater.hosts.desktop.terminal;

import org.jspecify.annotations.NullMarked;

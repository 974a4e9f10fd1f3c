/** Handhelds made of software: a window, a terminal and a scripted mock, each showing what the chip model latched. */
@NullMarked
package deadwater.hosts.desktop;

import org.jspecify.annotations.NullMarked;

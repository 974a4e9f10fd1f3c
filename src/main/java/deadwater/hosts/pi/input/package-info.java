/** What a player presses on a Pi: buttons on the header, and USB pads and keyboards. */
@NullMarked
package deadwater.hosts.pi.input;

import org.jspecify.annotations.NullMarked;

/** Teaching a gamepad its buttons, and remembering them, for the Pi and for the page. */
@NullMarked
package deadwater.hosts.pads;

import org.jspecify.annotations.NullMarked;

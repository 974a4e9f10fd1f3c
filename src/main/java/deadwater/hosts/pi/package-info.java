/** The Raspberry Pi: checks of the board, and the only code that uses Pi4J. */
@NullMarked
package deadwater.hosts.pi;

import org.jspecify.annotations.NullMarked;

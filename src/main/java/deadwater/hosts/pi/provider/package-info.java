/**
 * Pi4J providers for SPI and GPIO. Unlike Pi4J's own for Java 17, they need no list of boards, run on 32 bits, allocate
 * nothing for a transfer or an edge, and never poll.
 */
@NullMarked
package deadwater.hosts.pi.provider;

import org.jspecify.annotations.NullMarked;

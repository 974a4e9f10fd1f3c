/** The native layer: Linux's SPI, GPIO and input devices, called through JNA. No other package calls C. */
@NullMarked
package deadwater.hosts.pi.kernel;

import org.jspecify.annotations.NullMarked;

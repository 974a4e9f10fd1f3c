/** Icons and lettering. */
@NullMarked
package deadwater.leds.art;

import org.jspecify.annotations.NullMarked;
